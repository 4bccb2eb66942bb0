package motcheck;

import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Runs a program under the JDK's debug interface, and reports each line of the marked move. The two
 * share their streams, so a report comes in order with the output. It decides nothing.
 * The program connects to this tracer on the loopback address, so it opens no port itself.
 *
 * Arguments: the classes that only draw, joined by commas, and then those of the program's own JVM.
 */
public class Tracer extends Thread {
    private static final String LOOPBACK = "127.0.0.1";
    private static final String[] LIBRARIES = {"java.*", "javax.*", "sun.*", "jdk.*", "com.sun.*", "motcheck.*"};
    /** A card of the trick. Its fields are read, but printing and moving 21 of them is most of a round. */
    private static final String SQUARE = "Square";
    /** A person may want to step into a Square all the same. */
    private static final boolean IS_FOR_PERSON = System.getenv("MOT_STEPPING") != null;
    /** "Board.java:40", if the steps are to begin at a line and not at a marked input. */
    private static final String FIRST_LINE = System.getenv("MOT_FIRST_LINE");
    private static final FileOutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final FileOutputStream ERR = new FileOutputStream(FileDescriptor.err);

    private final ListeningConnector connector = socketListener();
    private final Map<String, Connector.Argument> settings = connector.defaultArguments();
    private final List<String> steppedOver = new ArrayList<String>();
    private final List<ReferenceType> loaded = new ArrayList<ReferenceType>();
    private final Memory memory = new Memory();
    private EventRequestManager requests;
    private Process program;
    private boolean hasBegun;

    public static void main(String[] args) throws Exception {
        Tracer tracer = new Tracer();
        tracer.steppedOver.addAll(Arrays.asList(args[0].split(",")));
        tracer.launch(Arrays.asList(args).subList(1, args.length));
        tracer.start();
        Runtime.getRuntime().halt(tracer.program.waitFor());
    }

    private static ListeningConnector socketListener() {
        for (ListeningConnector connector : Bootstrap.virtualMachineManager().listeningConnectors()) {
            if (connector.transport().name().equals("dt_socket")) return connector;
        }
        throw new IllegalStateException("This JDK cannot debug over a socket.");
    }

    /** The program calls us, so it has no open port through which another could steer it. */
    private void launch(List<String> arguments) throws Exception {
        settings.get("localAddress").setValue(LOOPBACK);
        settings.get("port").setValue(System.getenv().getOrDefault("MOT_TRACER_PORT", "0"));
        String address = connector.startListening(settings);
        String port = address.substring(address.lastIndexOf(':') + 1);
        List<String> words = new ArrayList<String>(arguments);
        words.add(0, new File(System.getProperty("java.home"), "bin/java").getPath());
        words.add(1, "-agentlib:jdwp=transport=dt_socket,address=" + LOOPBACK + ":" + port);
        words.add(1, "-Djava.net.preferIPv4Stack=true");
        program = new ProcessBuilder(words).inheritIO().start();
    }

    public void run() {
        try {
            VirtualMachine machine = connector.accept(settings);
            connector.stopListening(settings);
            requests = machine.eventRequestManager();
            watchClasses();
            while (true) {
                EventSet events = machine.eventQueue().remove();
                for (Event event : events) handle(event);
                events.resume();
            }
        } catch (VMDisconnectedException e) {
            // The program has ended, and main ends with it.
        } catch (Throwable e) {
            giveUp();
        }
    }

    private void watchClasses() {
        ClassPrepareRequest helper = requests.createClassPrepareRequest();
        helper.addClassFilter("motcheck.Helper");
        helper.enable();
        ClassPrepareRequest own = requests.createClassPrepareRequest();
        for (String library : LIBRARIES) own.addClassExclusionFilter(library);
        own.enable();
    }

    private void handle(Event event) throws Exception {
        if (event instanceof ClassPrepareEvent) {
            prepare(((ClassPrepareEvent) event).referenceType());
        } else if (event instanceof BreakpointEvent) {
            requests.deleteAllBreakpoints();
            begin(((BreakpointEvent) event).thread());
        } else if (event instanceof StepEvent) {
            report(((StepEvent) event).thread());
        } else if (event instanceof WatchpointEvent) {
            memory.noteWrite(((WatchpointEvent) event).object(), ((WatchpointEvent) event).field());
        }
    }

    private void prepare(ReferenceType type) {
        if (type.name().equals("motcheck.Helper")) {
            requests.createBreakpointRequest(type.methodsByName("traceFromHere").get(0).location()).enable();
        } else if (!hasBegun) {
            loaded.add(type);
            if (FIRST_LINE != null) breakAtFirstLine(type);
        } else {
            follow(type);
        }
    }

    private void breakAtFirstLine(ReferenceType type) {
        try {
            for (Location place : type.allLineLocations()) {
                if (FIRST_LINE.equals(place.sourceName() + ":" + place.lineNumber())) requests.createBreakpointRequest(place).enable();
            }
        } catch (AbsentInformationException e) {
            // The class comes from a jar, or the compiler made it up.
        }
    }

    /** Until now the program has run at full speed. */
    private void begin(ThreadReference thread) throws Exception {
        hasBegun = true;
        for (ReferenceType type : loaded) {
            if (isSquare(type) && !IS_FOR_PERSON) steppedOver.add(type.name());
        }
        // A class that reads the move is the game, whatever its name.
        for (StackFrame frame : thread.frames()) steppedOver.remove(frame.location().declaringType().name());
        for (ReferenceType type : loaded) follow(type);
        report(thread);
        StepRequest step = requests.createStepRequest(thread, StepRequest.STEP_LINE, StepRequest.STEP_INTO);
        for (String library : LIBRARIES) step.addClassExclusionFilter(library);
        for (String name : steppedOver) {
            step.addClassExclusionFilter(name);
            step.addClassExclusionFilter(name + "$*");
        }
        step.enable();
    }

    /** Watching its fields shows a write that changes nothing, and saves reading them at every line. */
    private void follow(ReferenceType type) {
        boolean onlyDraws = steppedOver.contains(type.name().split("\\$")[0]) && !isSquare(type);
        if (onlyDraws || type.name().contains("$$Lambda")) return;
        memory.addClass(type);
        for (Field field : type.fields()) {
            EventRequest watch = requests.createModificationWatchpointRequest(field);
            watch.setSuspendPolicy(EventRequest.SUSPEND_NONE);
            watch.enable();
        }
    }

    private static boolean isSquare(ReferenceType type) {
        return ("." + type.name()).endsWith("." + SQUARE);
    }

    private void report(ThreadReference thread) throws Exception {
        tell(OUT, "step&stop=" + memory.describeStop(thread.frames()));
        tell(ERR, "step");
    }

    private void giveUp() {
        try {
            tell(ERR, "untraceable");
        } catch (IOException e) {
            // The checker has gone.
        }
        program.destroyForcibly();
    }

    private static void tell(FileOutputStream stream, String event) throws IOException {
        stream.write(("\036mot?kind=" + event + "\n").getBytes("UTF-8"));
    }
}
