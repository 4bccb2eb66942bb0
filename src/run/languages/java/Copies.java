package motcheck;

import java.io.*;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/**
 * Plays changed copies of a program one after another, each with classes of its own. That takes a
 * few milliseconds, where a new JVM takes a hundred. cause/copyServer.ts describes the requests.
 */
public class Copies extends InputStream {
    private static final int MAX_OUTPUT = 10000;
    private static final BufferedReader REQUESTS = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private static final PrintStream ANSWERS = new PrintStream(new FileOutputStream(FileDescriptor.out));
    private static final Map<Path, byte[]> CLASSES = new HashMap<Path, byte[]>();
    private static final Thread PLAYER = Thread.currentThread();
    private static Copies game;
    /** Which of the changes that are compiled into the copy is switched on. */
    public static int change;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final List<String> replies = new ArrayList<String>();
    private final Map<Integer, Object> seen = new TreeMap<Integer, Object>();
    private final Set<Integer> reached = new TreeSet<Integer>();
    private final Deque<String> lines = new ArrayDeque<String>();
    private final int maxTurns;
    private ByteArrayInputStream unread = new ByteArrayInputStream(new byte[0]);
    private int turns, mostTurns;
    private boolean isClosed;
    /** The request that this game was left for. */
    private Map<String, List<String>> next;

    private Copies(Map<String, List<String>> request) {
        maxTurns = Integer.parseInt(request.get("turns").get(0));
        change = Integer.parseInt(request.get("change").get(0));
        Hooks.deal(request.get("MOT_SEED").get(0), request.get("MOT_SECONDS_AHEAD").get(0));
        if (request.containsKey("line")) lines.addAll(request.get("line"));
    }

    public static void main(String[] args) throws Exception {
        Hooks.isProbing = true;
        for (Map<String, List<String>> request = listen(); ; request = game.next == null ? listen() : game.next) {
            game = new Copies(request);
            System.setIn(game);
            System.setOut(new PrintStream(game.printed, true, "UTF-8"));
            System.setErr(System.out);
            game.play(request);
        }
    }

    private static Map<String, List<String>> listen() throws IOException {
        String line = REQUESTS.readLine();
        if (line == null) Runtime.getRuntime().halt(0);
        return Wire.request(line);
    }

    private void play(Map<String, List<String>> request) {
        String ending = "exit";
        try {
            Class<?> type = Class.forName(request.get("class").get(0), false, loaderOf(request.get("folder")));
            if (request.containsKey("call")) {
                System.setIn(CardProbe.NO_INPUT);
                CardProbe probe = new CardProbe(type, false);
                for (String call : request.get("call")) replies.add(Wire.quoted(probe.answer(call)));
            } else {
                Helper.start(type);
            }
        } catch (Throwable e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            if (!(cause instanceof CardProbe.Interruption && cause.getMessage().equals("exited"))) ending = cause.toString();
        }
        if (next != null) return;
        endReply();
        answer(isOverdue() ? "endless" : Thread.activeCount() > 1 ? "threads" : ending);
    }

    private static ClassLoader loaderOf(final List<String> folders) {
        return new ClassLoader(Copies.class.getClassLoader()) {
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                for (String folder : folders) {
                    Path file = Paths.get(folder, name.replace('.', '/') + ".class");
                    try {
                        if (!CLASSES.containsKey(file)) CLASSES.put(file, Files.exists(file) ? Files.readAllBytes(file) : null);
                    } catch (IOException e) {
                        throw new ClassNotFoundException(name, e);
                    }
                    if (CLASSES.get(file) != null) return defineClass(name, CLASSES.get(file), 0, CLASSES.get(file).length);
                }
                throw new ClassNotFoundException(name);
            }

            /** Asking the JDK and the class path first would be most of a game's time. */
            protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : name.indexOf('.') < 0 ? findClass(name) : super.loadClass(name, resolves);
            }
        };
    }

    /** Each loop calls it. Counting its turns ends an endless one at the same point on every machine. */
    public static boolean turn() {
        game.turns++;
        if (game.isOverdue() || game.next != null) throw new CardProbe.Interruption("hung");
        return true;
    }

    private boolean isOverdue() {
        return turns > maxTurns || printed.size() > MAX_OUTPUT;
    }

    /** Each branch of an `if` calls it. */
    public static void reach(int branch) {
        game.reached.add(branch);
    }

    public static <T> T see(int place, T value) {
        game.seen.put(place, value);
        return value;
    }

    public static int see(int place, int value) {
        game.seen.put(place, value);
        return value;
    }

    public static boolean see(int place, boolean value) {
        game.seen.put(place, value);
        return value;
    }

    /** Lets a value stand where Java wants a statement. */
    public static void drop(Object value) {}

    private void endReply() {
        replies.add(Wire.quoted(new String(printed.toByteArray(), StandardCharsets.UTF_8)));
        if (isOverdue()) return;
        mostTurns = Math.max(mostTurns, turns);
        printed.reset();
        turns = 0;
    }

    private void answer(String ending) {
        List<String> values = new ArrayList<String>();
        for (Map.Entry<Integer, Object> entry : seen.entrySet()) values.add("\"" + entry.getKey() + "\":" + describe(entry.getValue()));
        ANSWERS.println("{\"replies\":" + replies + ",\"ending\":" + Wire.quoted(ending) + ",\"turns\":" + mostTurns
            + ",\"reached\":" + reached + ",\"seen\":{" + String.join(",", values) + "}}");
        replies.clear();
    }

    private static String describe(Object value) {
        if (value == null) return "{\"text\":\"null\"}";
        if (value instanceof String) return "{\"length\":" + ((String) value).length() + ",\"text\":" + Wire.quoted("\"" + value + "\"") + "}";
        if (value instanceof Number || value instanceof Boolean) return "{\"text\":\"" + value + "\"}";
        if (value instanceof Collection) return "{\"length\":" + ((Collection<?>) value).size() + "}";
        return value.getClass().isArray() ? "{\"length\":" + Array.getLength(value) + "}" : "{}";
    }

    private void fill() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        if (unread.available() > 0) return;
        if (next != null || isOverdue() || Thread.currentThread() != PLAYER) throw new CardProbe.Interruption("hung");
        endReply();
        if (lines.isEmpty()) {
            answer("asks");
            Map<String, List<String>> request = listen();
            if (request.containsKey("class")) {
                next = request;
                throw new CardProbe.Interruption("hung");
            }
            lines.addAll(request.get("line"));
        }
        unread = new ByteArrayInputStream((lines.remove() + "\n").getBytes(StandardCharsets.UTF_8));
    }

    public int read() throws IOException {
        fill();
        return unread.read();
    }

    public int read(byte[] buffer, int offset, int room) throws IOException {
        if (room == 0) return 0;
        fill();
        return unread.read(buffer, offset, room);
    }

    public void close() {
        isClosed = true;
    }
}
