package motcheck;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/**
 * The JDK's compiler, kept running. It answers each request with javac's errors and trees, and
 * never runs what it compiles. warmCompiler.ts is the other end.
 */
public class Compiler implements TaskListener, DiagnosticListener<JavaFileObject> {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private final List<CompilationUnitTree> files = new ArrayList<CompilationUnitTree>();
    private final List<String> errors = new ArrayList<String>();
    private boolean isParsing;

    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = requests.readLine()) != null; ) {
            System.out.println(new Compiler().answer(Wire.request(line)));
        }
    }

    private String answer(Map<String, List<String>> request) throws Exception {
        List<String> wanted = request.getOrDefault("trees", new ArrayList<String>());
        List<String> trees = new ArrayList<String>();
        try (StandardJavaFileManager manager = JAVAC.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
            JavacTask task = (JavacTask) JAVAC.getTask(new StringWriter(), manager, this, request.get("option"), null,
                manager.getJavaFileObjectsFromStrings(request.get("file")));
            task.addTaskListener(this);
            task.parse();
            if (errors.isEmpty()) task.analyze();
            if (wanted.contains("always") || (wanted.contains("for-errors") && !errors.isEmpty())) {
                for (CompilationUnitTree file : files) trees.add(new TreeWriter(Trees.instance(task), file).describeFile());
            } else if (errors.isEmpty()) {
                task.generate();
            }
        }
        return "{\"version\":" + Wire.quoted(System.getProperty("java.specification.version"))
            + ",\"errors\":" + errors + ",\"files\":" + trees + "}";
    }

    public void started(TaskEvent event) {
        isParsing = event.getKind() == TaskEvent.Kind.PARSE;
    }

    public void finished(TaskEvent event) {
        if (event.getKind() == TaskEvent.Kind.PARSE) files.add(event.getCompilationUnit());
        isParsing = false;
    }

    public void report(Diagnostic<? extends JavaFileObject> error) {
        if (error.getKind() != Diagnostic.Kind.ERROR) return;
        errors.add("{\"code\":" + Wire.quoted(error.getCode().replace("compiler.err.", ""))
            + ",\"values\":" + valuesOf(error) + ",\"isSyntax\":" + isParsing
            + ",\"file\":" + Wire.quoted(error.getSource() == null ? "" : error.getSource().getName())
            + ",\"at\":" + error.getPosition() + ",\"start\":" + error.getStartPosition() + ",\"end\":" + error.getEndPosition()
            + ",\"message\":" + Wire.quoted(error.getMessage(Locale.ROOT)) + ",\"text\":" + Wire.quoted(error.toString()) + "}");
    }

    /** What javac fills its message in with. A message within it gives its code, and then its own values. */
    private static List<String> valuesOf(Object error) {
        List<String> values = new ArrayList<String>();
        try {
            Object inner = error.getClass().getName().endsWith("Unwrapper") ? error.getClass().getField("d").get(error) : error;
            for (Object value : (Object[]) inner.getClass().getMethod("getArgs").invoke(inner)) {
                if (value instanceof Diagnostic) {
                    values.add(Wire.quoted(((Diagnostic<?>) value).getCode().replace("compiler.misc.", "")));
                    values.addAll(valuesOf(value));
                } else {
                    values.add(Wire.quoted(value == null ? "" : value.toString()));
                }
            }
        } catch (ReflectiveOperationException e) {
            // The error is then explained from the tree alone, or shown in javac's own words.
        }
        return values;
    }
}
