import com.sun.jdi.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.util.*;

/** Steps, watchpoints, entries and exits, a breakpoint in a method that a native replaces, and exceptions. */
public class Events extends Session {
    public static void main(String[] args) throws Exception {
        new Events().run("Shop");
    }

    void debug() throws Exception {
        runTo("steps");
        // Into a class that is yet to be loaded, and into a lambda.
        for (char step : "iuvviu".toCharArray()) step(" ivu".indexOf(step));
        runTo("concatenation");
        where("in a concatenation");
        runTo("throws");
        step(StepRequest.STEP_OVER);
        fields();
        methods();
        library();
        exceptions();
    }

    void fields() throws Exception {
        runTo("fields");
        StepRequest bytecode = requests.createStepRequest(thread, StepRequest.STEP_MIN, StepRequest.STEP_INTO);
        bytecode.enable();
        for (int count = 0; count < 2; count++) {
            Location at = until(StepEvent.class).location();
            say("one bytecode: " + at.method().name() + "@" + at.codeIndex());
        }
        requests.deleteEventRequest(bytecode);

        for (Field field : main.fields().stream().sorted(Comparator.comparing(Field::name)).toList()) {
            if (!field.isStatic()) requests.createAccessWatchpointRequest(field).enable();
            requests.createModificationWatchpointRequest(field).enable();
        }
        for (int count = 0; count < 5; count++) {
            WatchpointEvent event = until(WatchpointEvent.class);
            String change = event instanceof ModificationWatchpointEvent write ? " becomes " + show(write.valueToBe()) : " is read";
            say(event.field().name() + " of " + show(event.object()) + " = " + show(event.valueCurrent()) + change + " at " + show(event.location()));
        }
        requests.deleteEventRequests(requests.accessWatchpointRequests());
        requests.deleteEventRequests(requests.modificationWatchpointRequests());
    }

    void methods() throws Exception {
        runTo("methods");
        MethodEntryRequest entries = requests.createMethodEntryRequest();
        MethodExitRequest exits = requests.createMethodExitRequest();
        entries.addThreadFilter(thread);
        exits.addThreadFilter(thread);
        entries.enable();
        exits.enable();
        for (int count = 0; count < 8; count++) {
            LocatableEvent event = until(LocatableEvent.class);
            say(show(event.location()) + (event instanceof MethodExitEvent exit ? " returns " + show(exit.returnValue()) : " is entered"));
        }
        requests.deleteEventRequests(List.of(entries, exits));
    }

    void library() throws Exception {
        runTo("library");
        Method search = vm.classesByName("java.lang.StringLatin1").get(0).methodsByName("indexOf", "([BI[BII)I").get(0);
        once(requests.createBreakpointRequest(search.location()), BreakpointEvent.class);
        say(thread.frame(0).location().method().name() + " of " + show(thread.frame(0).getArgumentValues().get(2)));
        step(StepRequest.STEP_OUT);
    }

    void exceptions() throws Exception {
        runTo("exceptions");
        ExceptionRequest request = requests.createExceptionRequest(vm.classesByName("java.lang.RuntimeException").get(0), true, true);
        request.enable();
        for (int count = 0; count < 5; count++) {
            ExceptionEvent event = until(ExceptionEvent.class);
            Location catcher = event.catchLocation();
            say(show(event.exception()) + " at " + show(event.location()) + ", caught at " + show(catcher));
        }
        requests.deleteEventRequest(request);
    }
}
