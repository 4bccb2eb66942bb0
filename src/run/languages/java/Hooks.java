package motcheck;

import java.security.SecureRandom;
import java.util.*;
import java.util.concurrent.*;

/** What a student's classes call in place of the library's chance and time. See redirectCalls.ts. */
public class Hooks {
    private static final Random SEEDS = new Random(Long.parseLong(System.getenv("MOT_SEED")) * 0x9E3779B97F4A7C15L);
    private static final Random SHARED = newRandom();
    private static final Map<Thread, Long> DUE = new ConcurrentHashMap<Thread, Long>();
    private static volatile long skippedMillis = Long.parseLong(System.getenv("MOT_SECONDS_AHEAD")) * 1000;

    public static Random newRandom() { return new Random(SEEDS.nextLong()); }
    public static SplittableRandom newSplittableRandom() { return new SplittableRandom(SEEDS.nextLong()); }
    public static double random() { return SHARED.nextDouble(); }
    public static void shuffle(List<?> list) { Collections.shuffle(list, SHARED); }
    public static double nextDouble(ThreadLocalRandom unused) { return SHARED.nextDouble(); }
    public static int nextInt(ThreadLocalRandom unused, int bound) { return SHARED.nextInt(bound); }
    public static int nextInt(ThreadLocalRandom unused, int low, int bound) { return low + SHARED.nextInt(bound - low); }

    public static void shuffle(List<?> list, Random random) {
        Collections.shuffle(list, random instanceof ThreadLocalRandom ? SHARED : random);
    }

    public static SecureRandom newSecureRandom() throws Exception {
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        random.setSeed(SEEDS.nextLong());
        return random;
    }

    /** On a pipe it is null in most versions of Java, and here in all. */
    public static java.io.Console console() {
        Helper.tell("console");
        return null;
    }

    public static long currentTimeMillis() { return System.currentTimeMillis() + skippedMillis; }
    public static long nanoTime() { return System.nanoTime() + skippedMillis * 1000000; }
    public static void sleep(TimeUnit unit, long count) throws InterruptedException { sleep(unit.toMillis(count)); }
    public static void sleep(java.time.Duration span) throws InterruptedException { sleep(span.toMillis()); }

    /** The clock jumps ahead once no other thread has anything to do before this sleep ends. */
    public static void sleep(long millis) throws InterruptedException {
        if (millis < 0 || Thread.currentThread().isInterrupted()) Thread.sleep(millis);
        long due = currentTimeMillis() + millis;
        DUE.put(Thread.currentThread(), due);
        try {
            Thread[] threads = new Thread[Thread.activeCount() + 8];
            for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
                Thread other = threads[i];
                String name = other.getName();
                if (name.startsWith("AWT-EventQueue") && millis >= 100 && other != Thread.currentThread()) letWindowsCatchUp(millis);
                if (other == Thread.currentThread() || other instanceof Helper || name.matches("AWT-.*|DestroyJavaVM|TimerQueue")) continue;
                do Thread.sleep(1);
                while (currentTimeMillis() < due && !isIdleUntil(other, due));
            }
            skipTo(due);
        } finally {
            DUE.remove(Thread.currentThread());
        }
    }

    private static synchronized void skipTo(long due) {
        skippedMillis += Math.max(0, due - currentTimeMillis());
    }

    /** A thread that waits for anything but a sleep or another's end might wake at any moment. */
    private static boolean isIdleUntil(Thread thread, long due) {
        Long own = DUE.get(thread);
        if (own != null) return own >= due;
        if (thread.getState() == Thread.State.WAITING) {
            for (StackTraceElement frame : thread.getStackTrace()) {
                if (frame.getClassName().equals("java.lang.Thread") && frame.getMethodName().equals("join")) return true;
            }
        }
        return !thread.isAlive();
    }

    private static void letWindowsCatchUp(long millis) throws InterruptedException {
        FutureTask<Object> done = new FutureTask<Object>(new Thread(), null);
        java.awt.EventQueue.invokeLater(done);
        try {
            done.get(millis, TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException e) {
            // The sleep has then been real.
        }
    }
}
