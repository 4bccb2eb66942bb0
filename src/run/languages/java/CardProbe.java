package motcheck;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;

/**
 * Calls a student's Card class and reports what came back; the checker does the judging.
 * The first argument names the class, and the rest are calls such as "new" or "setColor:red".
 */
public class CardProbe implements ThreadFactory {
    /** Time at work is the same on a busy machine. A call that only waits gets longer. */
    private static final long MAX_WORK_NANOS = 1000000000L;
    private static final int MAX_LOOKS = 150;
    static final InputStream NO_INPUT = new InputStream() {
        public int read() {
            throw new Interruption("asked");
        }
    };

    private final Class<?> type;
    /** How each method that hung did so. Its thread cannot be stopped, so it is not called again. */
    private final Map<String, String[]> hung = new HashMap<String, String[]>();
    /** A changed copy has none, since it stops its own loops. */
    private ExecutorService caller;
    private volatile Thread callerThread;
    private Object card, kept;

    /** Thrown where a method would wait for input, or end the program. */
    static class Interruption extends Error {
        Interruption(String status) {
            super(status);
        }
    }

    CardProbe(Class<?> type, boolean mayHang) {
        this.type = type;
        if (mayHang) caller = Executors.newSingleThreadExecutor(this);
    }

    public static void main(String[] args) throws Exception {
        Hooks.isProbing = true;
        System.setIn(NO_INPUT);
        System.setOut(new PrintStream(new OutputStream() {
            public void write(int ignored) {}
        }));
        System.setErr(System.out);
        CardProbe probe = new CardProbe(Class.forName(args[0], false, CardProbe.class.getClassLoader()), true);
        for (int i = 1; i < args.length; i++) Helper.tell("card" + probe.answer(args[i]));
        Runtime.getRuntime().halt(0);
    }

    String answer(String request) throws Exception {
        // These strings are made as the probe runs, so none is the same object as a literal.
        String[] call = request.split(":", -1);
        String result = result("call", "returned", "", "");
        if (call[0].equals("keep")) kept = card;
        else if (call[0].equals("back")) card = kept;
        else if (call[0].equals("new")) result = call("call", "new");
        else result = call("call", call[0], call[0].equals("equals") ? kept : call[0].equals("setColor") ? call[1] : (Object) Integer.valueOf(call[1]));
        for (String name : new String[] {"getColor", "getNumber", "toString"}) result += call(name, name);
        return result + result("fields", "returned", fields(), "");
    }

    public Thread newThread(Runnable work) {
        return callerThread = new Thread(work);
    }

    private static String result(String label, String... parts) {
        return Helper.field(label, parts[0]) + Helper.field(label, parts[1]) + parts[2].replace("&at=", "&" + label + "At=");
    }

    private String call(String label, final String name, final Object... arguments) throws Exception {
        if (caller == null) return result(label, attempt(name, arguments));
        if (hung.containsKey(name)) return result(label, hung.get(name));
        Future<String[]> answer = caller.submit(new Callable<String[]>() {
            public String[] call() {
                return attempt(name, arguments);
            }
        });
        long workBefore = -1;
        for (int looks = 0; looks < MAX_LOOKS; looks++) {
            try {
                return result(label, answer.get(100, TimeUnit.MILLISECONDS));
            } catch (TimeoutException e) {
                long work = ManagementFactory.getThreadMXBean().getThreadCpuTime(callerThread.getId());
                if (workBefore < 0) workBefore = work;
                // The first card may load a whole library of windows.
                if (work - workBefore > MAX_WORK_NANOS * (card == null ? 5 : 1)) break;
            }
        }
        hung.put(name, new String[] {"hung", "", samplesOf(callerThread)});
        caller = Executors.newSingleThreadExecutor(this);
        return result(label, hung.get(name));
    }

    /** Where the thread is at a few moments, with an empty place after each. */
    private static String samplesOf(Thread thread) throws InterruptedException {
        StringBuilder samples = new StringBuilder();
        for (int i = 0; i < 30; i++) {
            samples.append(Helper.places(thread.getStackTrace())).append("&at=");
            Thread.sleep(1);
        }
        return samples.toString();
    }

    /** The status, the value and the places. What every class gets from Object counts as missing. */
    private String[] attempt(String name, Object[] arguments) {
        String status = "missing";
        try {
            if (name.equals("new")) {
                card = construct(type);
                return new String[] {"returned", "", ""};
            }
            for (Class<?> owner = type; card != null && owner != Object.class; owner = owner.getSuperclass()) {
                for (Method method : owner.getDeclaredMethods()) {
                    if (!method.getName().equals(name) || method.getParameterCount() != arguments.length) continue;
                    try {
                        method.setAccessible(true);
                        return new String[] {"returned", String.valueOf(method.invoke(card, arguments)), ""};
                    } catch (IllegalArgumentException | IllegalAccessException e) {
                        status = "other-type";
                    }
                }
            }
        } catch (NoSuchMethodException e) {
            // Its status says so.
        } catch (Throwable e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            return new String[] {cause instanceof Interruption ? cause.getMessage() : "threw", cause.toString(), Helper.places(cause.getStackTrace())};
        }
        return new String[] {status, "", ""};
    }

    /** An inner class, as every class of a Java 25 short program is, needs an object around it. */
    private static Object construct(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = type.getEnclosingClass();
        if (outer == null || Modifier.isStatic(type.getModifiers())) return Helper.construct(type);
        Constructor<?> constructor = type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return constructor.newInstance(Helper.construct(outer));
    }

    /** The card's first text and its first number, such as "red 4". */
    private String fields() throws IllegalAccessException {
        Map<Class<?>, Object> first = new HashMap<Class<?>, Object>();
        for (Field field : card == null ? new Field[0] : card.getClass().getDeclaredFields()) {
            field.setAccessible(true);
            if (!Modifier.isStatic(field.getModifiers())) first.putIfAbsent(field.getType(), field.get(card));
        }
        return first.get(String.class) + " " + first.get(int.class);
    }
}
