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
    /** How each method that hung did so. Its thread cannot be stopped, so it is not called again. */
    private static final Map<String, String[]> HUNG = new HashMap<String, String[]>();
    private static ExecutorService caller = Executors.newSingleThreadExecutor(new CardProbe());
    private static volatile Thread callerThread;
    private static Object card;

    /** Thrown where a method would wait for input, or end the program. */
    static class Interruption extends Error {
        Interruption(String status) {
            super(status);
        }
    }

    public static void main(String[] args) throws Exception {
        Hooks.isProbing = true;
        System.setIn(new InputStream() {
            public int read() {
                throw new Interruption("asked");
            }
        });
        System.setOut(new PrintStream(new OutputStream() {
            public void write(int ignored) {}
        }));
        System.setErr(System.out);
        Class<?> type = Class.forName(args[0], false, CardProbe.class.getClassLoader());
        Object kept = null;
        for (int i = 1; i < args.length; i++) {
            // These strings come from the command line, so none is the same object as a literal.
            String[] call = args[i].split(":", -1);
            String result = result("call", "returned", "", "");
            if (call[0].equals("keep")) kept = card;
            else if (call[0].equals("back")) card = kept;
            else if (call[0].equals("new")) result = call("call", type, "new");
            else result = call("call", type, call[0], call[0].equals("equals") ? kept : call[0].equals("setColor") ? call[1] : (Object) Integer.valueOf(call[1]));
            for (String name : new String[] {"getColor", "getNumber", "toString"}) result += call(name, type, name);
            Helper.tell("card" + result + result("fields", "returned", fields(), ""));
        }
        Runtime.getRuntime().halt(0);
    }

    public Thread newThread(Runnable work) {
        return callerThread = new Thread(work);
    }

    private static String result(String label, String... parts) {
        return Helper.field(label, parts[0]) + Helper.field(label, parts[1]) + parts[2].replace("&at=", "&" + label + "At=");
    }

    private static String call(String label, final Class<?> type, final String name, final Object... arguments) throws Exception {
        if (HUNG.containsKey(name)) return result(label, HUNG.get(name));
        Future<String[]> answer = caller.submit(new Callable<String[]>() {
            public String[] call() {
                return attempt(type, name, arguments);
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
        HUNG.put(name, new String[] {"hung", "", loopOf(callerThread)});
        caller = Executors.newSingleThreadExecutor(new CardProbe());
        return result(label, HUNG.get(name));
    }

    /** The loop is in the shallowest call that the thread is seen in, at the first line seen there. */
    private static String loopOf(Thread thread) throws InterruptedException {
        SortedMap<Long, String> seen = new TreeMap<Long, String>();
        for (int i = 0; i < 30; i++) {
            String places = Helper.places(thread.getStackTrace());
            String[] frames = places.split("&at=");
            if (frames.length > 1) seen.put(frames.length * 1000000L + Long.parseLong(frames[1].replaceAll(".*%3A", "")), places);
            Thread.sleep(1);
        }
        return seen.isEmpty() ? "" : seen.get(seen.firstKey());
    }

    /** The status, the value and the places. What every class gets from Object counts as missing. */
    private static String[] attempt(Class<?> type, String name, Object[] arguments) {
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
    private static String fields() throws IllegalAccessException {
        Map<Class<?>, Object> first = new HashMap<Class<?>, Object>();
        for (Field field : card == null ? new Field[0] : card.getClass().getDeclaredFields()) {
            field.setAccessible(true);
            if (!Modifier.isStatic(field.getModifiers())) first.putIfAbsent(field.getType(), field.get(card));
        }
        return first.get(String.class) + " " + first.get(int.class);
    }
}
