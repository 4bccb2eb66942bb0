package motcheck;

import java.io.*;
import java.lang.reflect.*;
import java.net.URLEncoder;
import java.util.*;

/**
 * Starts a student's class, and tells the checker what it does; helperEvents.ts lists the events.
 * It is Java 8, and has no lambdas, which would slow every start.
 */
public class Helper extends Thread implements Thread.UncaughtExceptionHandler {
    private static final FileOutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final FileOutputStream ERR = new FileOutputStream(FileDescriptor.err);
    private static volatile Thread reader;
    private static volatile boolean isReading;
    private static volatile boolean hasMainEnded;

    public static void main(String[] args) throws Exception {
        if (System.getenv("MOT_NO_SCREEN") != null) System.setProperty("java.awt.headless", "true");
        System.setIn(new Input(System.in));
        Helper watcher = new Helper();
        Thread.setDefaultUncaughtExceptionHandler(watcher);
        watcher.setDaemon(true);
        watcher.start();
        tell("start");
        if ("from-start".equals(System.getenv("MOT_STEPPING"))) traceFromHere();
        try {
            start(Class.forName(args[0]));
        } catch (InvocationTargetException e) {
            crash(e.getCause());
        } catch (Throwable e) {
            crash(e);
        }
        // A window keeps the process alive. The game may still be waiting its turn in the window's thread.
        if (!hasWindows()) return;
        java.awt.EventQueue.invokeAndWait(new Thread());
        photograph();
        hasMainEnded = true;
        if (!isReading) look();
    }

    private static List<Thread> threads() {
        Thread[] threads = new Thread[Thread.activeCount() + 8];
        List<Thread> all = new ArrayList<Thread>(Arrays.asList(threads).subList(0, Thread.enumerate(threads)));
        all.remove(Thread.currentThread());
        return all;
    }

    static boolean hasWindows() {
        for (Thread thread : threads()) if (thread.getName().startsWith("AWT-EventQueue")) return true;
        return false;
    }

    /** Those of the program itself, but for the one that asks. */
    static List<Thread> otherThreads() {
        List<Thread> own = new ArrayList<Thread>();
        for (Thread thread : threads()) {
            if (!(thread instanceof Helper) && !thread.getName().matches("AWT-.*|DestroyJavaVM|TimerQueue")) own.add(thread);
        }
        return own;
    }

    /** It waits for another thread to end, or for the window's thread to have done its work. */
    static boolean isJoining(Thread thread) {
        if (thread.getState() != Thread.State.WAITING) return false;
        for (StackTraceElement frame : thread.getStackTrace()) {
            if ((frame.getClassName() + "." + frame.getMethodName()).matches("java.lang.Thread.join|java.awt.EventQueue.invokeAndWait")) return true;
        }
        return false;
    }

    /** As in BlueJ, main may take no words, and a class without one is just constructed. */
    static void start(Class<?> type) throws Exception {
        Method main = null;
        for (Method method : type.getDeclaredMethods()) {
            Class<?>[] parameters = method.getParameterTypes();
            boolean takesWords = parameters.length == 1 && parameters[0] == String[].class;
            if (method.getName().equals("main") && (takesWords || (parameters.length == 0 && main == null))) main = method;
        }
        if (main != null && main.getParameterCount() == 1 && !startsInTerminal(main.getModifiers())) {
            tell("bad-main");
            return;
        }
        Object target = main != null && Modifier.isStatic(main.getModifiers()) ? null : construct(type);
        if (main == null) return;
        main.setAccessible(true);
        main.invoke(target, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    private static boolean startsInTerminal(int modifiers) {
        boolean isLenient = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;
        return isLenient ? !Modifier.isPrivate(modifiers) : Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers);
    }

    static Object construct(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    static void tell(String event) {
        tell(ERR, event);
    }

    private static void tell(FileOutputStream stream, String event) {
        try {
            stream.write(("\036mot?kind=" + event + "\n").getBytes("UTF-8"));
        } catch (IOException e) {
            // A program that has closed the stream is judged by its silence. Otherwise the checker has
            // gone, and Windows would leave behind a JVM that the tracer started.
            if (FileDescriptor.out.valid() && FileDescriptor.err.valid()) Runtime.getRuntime().halt(0);
        }
    }

    static String field(String name, String value) {
        try {
            return "&" + name + "=" + URLEncoder.encode(value.substring(0, Math.min(value.length(), 300)), "UTF-8");
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    /** Only the program's own frames. */
    static String places(StackTraceElement[] stack) {
        StringBuilder places = new StringBuilder();
        for (StackTraceElement frame : stack) {
            String name = frame.getClassName();
            if (name.matches("(java|javax|sun|jdk|com\\.sun|motcheck)\\..*") || places.length() > 2000) continue;
            String folder = name.substring(0, name.lastIndexOf('.') + 1).replace('.', '/');
            places.append(field("at", folder + frame.getFileName() + ":" + frame.getLineNumber()));
        }
        return places.toString();
    }

    private static void crash(Throwable error) {
        Throwable cause = error instanceof ExceptionInInitializerError && error.getCause() != null ? error.getCause() : error;
        StackTraceElement[] stack = cause.getStackTrace();
        // A picture that is missing shows only as a null, deep in the library that was to load it.
        boolean isPicture = stack.length > 0 && stack[0].getClassName().matches(".*\\.(ImageIcon|ImageIO)");
        tell("crash" + field("what", cause + (isPicture ? " (could not load the picture)" : "")) + places(stack));
        int own = stack.length;
        while (own > 1 && places(new StackTraceElement[] {stack[own - 1]}).isEmpty()) own--;
        cause.setStackTrace(Arrays.copyOf(stack, own));
        System.out.flush();
        System.err.print("Exception in thread \"" + Thread.currentThread().getName() + "\" ");
        cause.printStackTrace();
        Runtime.getRuntime().halt(1);
    }

    /** An exception while a window is painted does not end the game, but one in the game's thread does. */
    public void uncaughtException(Thread thread, Throwable error) {
        if (thread == reader || (reader == null && !thread.getName().startsWith("AWT-"))) crash(error);
        error.printStackTrace();
    }

    /** Looks at the program five times a second. */
    public void run() {
        while (true) {
            try {
                Thread.sleep(200);
            } catch (InterruptedException e) {
                return;
            }
            if (!isReading) look();
        }
    }

    private static void look() {
        String busy = null;
        List<Thread> own = otherThreads();
        for (Map.Entry<Thread, StackTraceElement[]> entry : Thread.getAllStackTraces().entrySet()) {
            Thread thread = entry.getKey();
            StackTraceElement[] stack = entry.getValue();
            String places = places(stack);
            boolean isMain = thread.getName().equals("main") && !hasMainEnded;
            boolean isStarting = thread.getState() == Thread.State.RUNNABLE && own.contains(thread);
            if (places.isEmpty() && !isMain && !isStarting) continue;
            for (StackTraceElement frame : stack) {
                if (frame.getClassName().equals("java.awt.Dialog") && frame.getMethodName().equals("show")) tell("window");
            }
            // It reads in a way of its own, and saying nothing hands it over to be judged by silence.
            if (stack.length > 0 && stack[0].isNativeMethod() && stack[0].getMethodName().startsWith("read")) return;
            if (busy == null || thread == reader || (isMain && reader == null)) busy = places;
        }
        if (busy != null) tell("busy" + busy);
        else tellBoth("ended");
    }

    private static void tellBoth(String event) {
        System.out.flush();
        System.err.flush();
        tell(OUT, event);
        tell(ERR, event);
    }

    static void photograph() {
        String path = System.getenv("MOT_PICTURE");
        if (path != null && hasWindows()) Photographer.take(path);
    }

    /** Tracer.java has its breakpoint here. */
    static void traceFromHere() {}

    private static class Input extends InputStream {
        /** A program that has asked this often whether there is input is waiting for it. */
        private static final int POLLS = 20;
        private static final byte TRACE_MARK = 036;
        private final InputStream real;
        private final byte[] line = new byte[1024];
        private int start, end, polls;
        private boolean isClosed;

        Input(InputStream real) {
            this.real = real;
        }

        private void fill() throws IOException {
            if (isClosed) throw new IOException("Stream closed");
            if (start < end) return;
            reader = Thread.currentThread();
            photograph();
            isReading = true;
            boolean isAlone = true;
            for (Thread other : otherThreads()) isAlone &= isJoining(other);
            tellBoth(isAlone ? "read" : "read&threads");
            end = real.read(line);
            // The checker has gone.
            if (end < 0) Runtime.getRuntime().halt(0);
            start = polls = 0;
            isReading = false;
            if (line[0] == TRACE_MARK) {
                start++;
                traceFromHere();
            }
        }

        public int read() throws IOException {
            fill();
            return line[start++] & 0xff;
        }

        public int read(byte[] buffer, int offset, int room) throws IOException {
            if (room == 0) return 0;
            fill();
            int count = Math.min(room, end - start);
            System.arraycopy(line, start, buffer, offset, count);
            start += count;
            return count;
        }

        public int available() throws IOException {
            if (start == end && ++polls > POLLS) fill();
            return end - start;
        }

        /** Closing one Scanner breaks the next, and that must stay so. */
        public void close() {
            isClosed = true;
        }
    }
}
