import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.nio.file.*;
import java.util.*;

/** A debugger's session with a program of `programs/` on $VM. A line of a program is named by its comment. */
abstract class Session {
    VirtualMachine vm;
    EventRequestManager requests;
    ClassType main;
    /** The thread of the last event. */
    ThreadReference thread;
    private String program;

    abstract void debug() throws Exception;

    void run(String program, String... flags) throws Exception {
        this.program = program;
        ListeningConnector socket = Bootstrap.virtualMachineManager().listeningConnectors().stream()
                .filter(each -> each.name().endsWith("SocketListen")).findAny().get();
        Map<String, Connector.Argument> arguments = socket.defaultArguments();
        arguments.get("localAddress").setValue("127.0.0.1");
        arguments.get("timeout").setValue("300000");
        String port = socket.startListening(arguments).replaceAll(".*:", "");
        List<String> command = new ArrayList<>(List.of(System.getenv("VM")));
        command.addAll(List.of(flags));
        command.addAll(List.of("-agentlib:jdwp=transport=dt_socket,address=127.0.0.1:" + port, "-cp", "out", program));
        Path said = Path.of("said.txt");
        Process process = new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(said.toFile()).start();
        try {
            vm = socket.accept(arguments);
            requests = vm.eventRequestManager();
            next(VMStartEvent.class);
            main = prepared(program);
            debug();
            requests.deleteAllBreakpoints();
            until(VMDeathEvent.class);
            say("status " + process.waitFor() + ", and it printed:");
        } finally {
            process.destroyForcibly();
            System.out.print(Files.readString(said));
        }
    }

    static void say(Object line) {
        System.out.println(line);
    }

    /** The next event of a kind, of a program that is running. */
    <T extends Event> T next(Class<T> kind) throws Exception {
        while (true) {
            EventSet events = vm.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof LocatableEvent located) thread = located.thread();
                if (kind.isInstance(event)) return kind.cast(event);
            }
            events.resume();
        }
    }

    <T extends Event> T until(Class<T> kind) throws Exception {
        vm.resume();
        return next(kind);
    }

    /** Runs until the request has had an event, and deletes it. */
    <T extends Event> T once(EventRequest request, Class<T> kind) throws Exception {
        request.enable();
        T event = until(kind);
        requests.deleteEventRequest(request);
        return event;
    }

    ClassType prepared(String name) throws Exception {
        ClassPrepareRequest request = requests.createClassPrepareRequest();
        request.addClassFilter(name);
        return (ClassType) once(request, ClassPrepareEvent.class).referenceType();
    }

    Location line(String comment) throws Exception {
        List<String> lines = Files.readAllLines(Path.of("programs", program + ".java"));
        int number = 1;
        while (!lines.get(number - 1).endsWith("// " + comment)) number++;
        for (ReferenceType type : vm.allClasses()) {
            if (!type.name().startsWith(program) || type instanceof ArrayType || type.name().contains("$$")) continue;
            if (type.isPrepared() && !type.locationsOfLine(number).isEmpty()) return type.locationsOfLine(number).get(0);
        }
        throw new IllegalStateException("no code at " + comment);
    }

    void runTo(String comment) throws Exception {
        once(requests.createBreakpointRequest(line(comment)), BreakpointEvent.class);
    }

    /** A step as an IDE makes it, which passes over the library. */
    void step(int depth) throws Exception {
        StepRequest request = requests.createStepRequest(thread, StepRequest.STEP_LINE, depth);
        for (String library : List.of("java.*", "jdk.*", "sun.*")) request.addClassExclusionFilter(library);
        once(request, StepEvent.class);
        where(List.of("", "into", "over", "out").get(depth));
    }

    static String show(Location at) {
        return at == null ? "nowhere" : at.method().name() + ":" + at.lineNumber();
    }

    static String show(Value value) {
        if (value instanceof ArrayReference array) return array.getValues().toString();
        if (value instanceof ThreadReference thread) return "thread " + thread.name();
        if (value instanceof ClassObjectReference type) return "class " + type.reflectedType().name();
        boolean isPlain = value instanceof ObjectReference && !(value instanceof StringReference);
        return isPlain ? "a " + value.type().name().replaceAll("\\$\\$.*", "'s lambda") : "" + value;
    }

    /** The frames of the program's own methods. */
    List<StackFrame> frames(ThreadReference thread) throws Exception {
        return thread.frames().stream().filter(frame -> {
            String type = frame.location().declaringType().name();
            return type.startsWith(program) && !type.contains("$$");
        }).toList();
    }

    static Map<String, String> variables(StackFrame frame) throws Exception {
        Map<String, String> variables = new TreeMap<>();
        for (LocalVariable each : frame.visibleVariables()) variables.put(each.name(), show(frame.getValue(each)));
        return variables;
    }

    void where(String why) throws Exception {
        List<StackFrame> frames = frames(thread);
        say(why + ": " + frames.stream().map(frame -> show(frame.location())).toList() + " " + variables(frames.get(0)));
    }

    void set(StackFrame frame, String name, Value value) throws Exception {
        frame.setValue(frame.visibleVariableByName(name), value);
    }

    Value field(String name) {
        return main.getValue(main.fieldByName(name));
    }

    Value call(String name, Value... arguments) throws Exception {
        return main.invokeMethod(thread, main.methodsByName(name).get(0), List.of(arguments), ClassType.INVOKE_SINGLE_THREADED);
    }

    /** Says what an action throws. */
    static void refused(String what, java.util.concurrent.Callable<?> action) {
        try {
            say(what + " gave " + action.call());
        } catch (Exception e) {
            say(what + " is refused with " + e.getClass().getSimpleName());
        }
    }
}
