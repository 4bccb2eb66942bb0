package motcheck;

import java.security.SecureRandom;
import java.util.*;
import java.util.concurrent.*;

/** What a student's classes call in place of the library's chance and time. See redirectCalls.ts. */
public class Hooks {
    private static final Random SEEDS = new Random(Long.parseLong(System.getenv("MOT_SEED")) * 0x9E3779B97F4A7C15L);
    private static final Random SHARED = newRandom();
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

    /** A sleep that lets another thread get on has to be real, or to last until that is done. */
    public static void sleep(long millis) throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount() + 8];
        boolean hasWindows = false, hasCompany = false;
        for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
            String name = threads[i].getName();
            if (threads[i] == Thread.currentThread() || threads[i] instanceof Helper) continue;
            hasWindows |= name.startsWith("AWT-EventQueue");
            hasCompany |= !name.startsWith("AWT-") && !name.equals("DestroyJavaVM") && !name.equals("TimerQueue");
        }
        if (hasCompany || millis < 0 || Thread.currentThread().isInterrupted()) {
            Thread.sleep(millis);
            return;
        }
        if (hasWindows && millis >= 100) {
            FutureTask<Object> done = new FutureTask<Object>(new Thread(), null);
            java.awt.EventQueue.invokeLater(done);
            try {
                done.get(millis, TimeUnit.MILLISECONDS);
            } catch (ExecutionException | TimeoutException e) {
                return;
            }
        }
        skippedMillis += millis;
    }
}
