import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.*;
import java.util.*;

/**
 * Runs a program on HotSpot with a breakpoint on each of its lines, and prints what JDI reads at each: the thread, and
 * then the frames and the statics, as words with tabs between them.
 *
 * <p>Arguments: the most lines to print, the main class, and the VM's options.
 */
public class Debugger {
    static final String[] LIBRARY = {"java.*", "javax.*", "jdk.*", "sun.*", "com.sun.*"};
    static final List<ReferenceType> classes = new ArrayList<>();

    public static void main(String[] args) throws Exception {
        LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> arguments = connector.defaultArguments();
        arguments.get("main").setValue(args[1]);
        arguments.get("options").setValue(String.join(" ", Arrays.asList(args).subList(2, args.length)));
        VirtualMachine vm = connector.launch(arguments);
        try {
            discard(vm.process().getInputStream());
            discard(vm.process().getErrorStream());
            follow(vm, Integer.parseInt(args[0]));
        } finally {
            vm.process().destroyForcibly().waitFor();
        }
    }

    static void discard(InputStream output) {
        Thread reader = new Thread(() -> {
            try {
                output.transferTo(OutputStream.nullOutputStream());
            } catch (IOException ended) {
                // The program was killed.
            }
        });
        reader.setDaemon(true);
        reader.start();
    }

    static void follow(VirtualMachine vm, int linesLeft) throws Exception {
        EventRequestManager requests = vm.eventRequestManager();
        ClassPrepareRequest prepare = requests.createClassPrepareRequest();
        for (String library : LIBRARY) prepare.addClassExclusionFilter(library);
        prepare.enable();
        while (linesLeft > 0) {
            EventSet events = vm.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof VMDeathEvent || event instanceof VMDisconnectEvent) return;
                if (event instanceof ClassPrepareEvent prepared && !prepared.referenceType().name().contains("/")) {
                    classes.add(prepared.referenceType());
                    for (Location line : linesOf(prepared.referenceType())) requests.createBreakpointRequest(line).enable();
                }
                if (event instanceof BreakpointEvent stop) {
                    System.out.println(String.join("\t", moment(stop.thread())));
                    linesLeft--;
                }
            }
            events.resume();
        }
    }

    static List<Location> linesOf(ReferenceType type) {
        try {
            return type.allLineLocations();
        } catch (AbsentInformationException none) {
            return List.of();
        }
    }

    static List<String> moment(ThreadReference thread) throws Exception {
        List<String> words = new ArrayList<>(List.of(thread.name()));
        for (StackFrame frame : thread.frames()) {
            Location at = frame.location();
            if (!classes.contains(at.declaringType())) continue;
            words.add(at.declaringType().name() + "." + at.method().name() + ":" + at.lineNumber() + " pc " + at.codeIndex());
            Map<String, Value> locals = new TreeMap<>();
            if (!at.method().isStatic()) locals.put("this", frame.thisObject());
            frame.getValues(variablesOf(frame)).forEach((variable, value) -> locals.put(variable.name(), value));
            add(words, locals);
        }
        Map<String, Value> statics = new TreeMap<>();
        for (ReferenceType type : classes) {
            try {
                for (Field field : type.fields()) {
                    if (field.isStatic() && !isConstant(field)) statics.put(type.name() + "." + field.name(), type.getValue(field));
                }
            } catch (ObjectCollectedException unloaded) {
                // It has no statics any more.
            }
        }
        // When a class is linked is the VM's choice, so a static counts only once it is not zero.
        statics.values().removeIf(Debugger::isZero);
        add(words, statics);
        return words;
    }

    /** HotSpot gives a constant its value when it loads the class, and JVMS 5.5 when it initializes it. */
    static boolean isConstant(Field field) throws Exception {
        ReferenceType type = field.declaringType();
        if (!field.isFinal() || type.isInitialized() || type.failedToInitialize()) return false;
        for (ThreadReference thread : type.virtualMachine().allThreads()) {
            for (StackFrame frame : thread.frames()) {
                Method method = frame.location().method();
                if (method.isStaticInitializer() && method.declaringType().equals(type)) return false;
            }
        }
        return true;
    }

    static List<LocalVariable> variablesOf(StackFrame frame) {
        try {
            return frame.visibleVariables();
        } catch (AbsentInformationException none) {
            return List.of();
        }
    }

    static boolean isZero(Value value) {
        return value == null || value instanceof PrimitiveValue number && number.doubleValue() == 0;
    }

    static void add(List<String> words, Map<String, Value> variables) {
        variables.forEach((name, value) -> {
            words.add(name + " =");
            if (value instanceof ObjectReference object) {
                words.add("@" + shortName(object.referenceType().name()) + "#" + object.uniqueID());
                if (value instanceof StringReference string) words.add(start(string.value()));
            } else if (value instanceof CharValue letter) {
                words.add(letter.value() == 0 ? "'\\u0000'" : "'" + letter.value() + "'");
            } else {
                words.add(value + (value instanceof LongValue ? "L" : value instanceof FloatValue ? "f" : ""));
            }
        });
    }

    static String shortName(String name) {
        if (name.contains("$$Lambda")) return "Lambda";
        return name.replaceFirst(".*\\.", "").replaceFirst(".*\\$\\d*(?=[^\\d\\[])", "");
    }

    static String start(String text) {
        return (text.length() > 80 ? text.substring(0, 80) + "…" : text).replaceAll("\\s", " ");
    }
}
