import java.io.*;
import java.net.*;
import java.util.*;

/**
 * The JDK's own compiler, kept running. A request is lines of text: the password, a folder, javac's
 * arguments and an empty line. The answer is javac's exit code.
 */
public class WarmJavac {
    private static final List<String> BEFORE_PATHS = Arrays.asList("-d", "-cp", "-sourcepath");

    public static void main(String[] args) throws IOException {
        BufferedReader parent = new BufferedReader(new InputStreamReader(System.in));
        String password = parent.readLine();
        ServerSocket server = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"));
        Thread listener = new Thread(() -> {
            while (true) {
                try {
                    Socket client = server.accept();
                    new Thread(() -> serve(client, password)).start();
                } catch (IOException e) {
                    return;
                }
            }
        });
        listener.start();
        System.out.println(server.getLocalPort());
        // It ends with the test run, however that ends.
        parent.readLine();
        System.exit(0);
    }

    private static void serve(Socket socket, String password) {
        try (Socket client = socket) {
            BufferedReader request = new BufferedReader(new InputStreamReader(client.getInputStream()));
            if (!password.equals(request.readLine())) return;
            int code = com.sun.tools.javac.Main.compile(argumentsIn(request), new PrintWriter(new StringWriter()));
            client.getOutputStream().write((code + "\n").getBytes());
        } catch (IOException | RuntimeException e) {
            // With no answer, the caller starts javac itself.
        }
    }

    /** A running JVM cannot change its folder, so each path is made absolute. */
    private static String[] argumentsIn(BufferedReader request) throws IOException {
        File folder = new File(request.readLine());
        List<String> words = new ArrayList<>();
        String before = "";
        for (String word; !(word = request.readLine()).isEmpty(); before = word) {
            if (BEFORE_PATHS.contains(before) || word.endsWith(".java")) {
                StringJoiner paths = new StringJoiner(File.pathSeparator);
                for (String path : word.split(File.pathSeparator)) paths.add(folder.toPath().resolve(path).toString());
                words.add(paths.toString());
            } else if (!word.startsWith("-J")) {
                words.add(word);
            }
        }
        return words.toArray(new String[0]);
    }
}
