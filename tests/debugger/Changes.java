import com.sun.jdi.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.nio.file.*;
import java.util.*;

/** What a debugger does to a program: it writes variables, calls, pops frames, forces returns and swaps code. */
public class Changes extends Session {
    public static void main(String[] args) throws Exception {
        new Changes().run("Ledger", "-Xmn4m");
    }

    void debug() throws Exception {
        variables();
        frames();
        hotSwap();
    }

    void variables() throws Exception {
        runTo("variables");
        where("before");
        set(thread.frame(0), "flag", vm.mirrorOf(false));
        set(thread.frame(0), "small", vm.mirrorOf((byte) -7));
        set(thread.frame(0), "letter", vm.mirrorOf('\u0041'));
        runTo("collect");
        // In a frame that is waiting for a call, and with collections to come.
        set(thread.frame(1), "large", vm.mirrorOf(-1L << 50));
        set(thread.frame(1), "part", vm.mirrorOf(1.5f));
        set(thread.frame(1), "exact", vm.mirrorOf(-2.75));
        set(thread.frame(1), "thing", vm.mirrorOf("new"));
        step(StepRequest.STEP_OUT);
        say("a call gives " + call("share", vm.mirrorOf(4)));
        refused("a call that throws", () -> call("fail"));
    }

    void frames() throws Exception {
        runTo("check");
        say("it holds " + thread.ownedMonitors().size());
        thread.popFrames(thread.frame(1));
        where("two frames popped");
        say("it holds " + thread.ownedMonitors().size());
        step(StepRequest.STEP_INTO);
        refused("popping the last frame", () -> {
            thread.popFrames(thread.frame(1));
            return null;
        });
        runTo("post");
        say("it holds " + thread.ownedMonitors().size());
        thread.forceEarlyReturn(vm.mirrorOf(77L));
        MethodExitRequest exit = requests.createMethodExitRequest();
        exit.addClassFilter(main);
        say("forced to return " + once(exit, MethodExitEvent.class).returnValue());

        runTo("title");
        thread.forceEarlyReturn(vm.mirrorOf("forged"));
        runTo("share");
        ExceptionRequest thrown = requests.createExceptionRequest(null, false, true);
        say(show(once(thrown, ExceptionEvent.class).exception()) + " is about to end the program");
        set(thread.frame(0), "parts", vm.mirrorOf(3));
        thread.popFrames(thread.frame(0));
        where("but its frame is popped");
    }

    void hotSwap() throws Exception {
        ClassType rates = prepared("Rates");
        once(requests.createBreakpointRequest(rates.locationsOfLine(11).get(0)), BreakpointEvent.class);
        vm.redefineClasses(Map.of(rates, Files.readAllBytes(Path.of("out/edited/Rates.class"))));
        say("obsolete: " + thread.frame(0).location().method().isObsolete() + ", " + thread.frame(1).location().method().isObsolete());
        // The caller has not changed, and its frame stops at a new breakpoint.
        once(requests.createBreakpointRequest(rates.locationsOfLine(5).get(0)), BreakpointEvent.class);
        say("the old body has finished: " + variables(thread.frame(0)));
        once(requests.createBreakpointRequest(rates.locationsOfLine(11).get(0)), BreakpointEvent.class);
        say("the new body runs: " + variables(thread.frame(0)));

        // As an IDE does it: the method starts again, with the code that it had at first.
        vm.redefineClasses(Map.of(rates, Files.readAllBytes(Path.of("out/Rates.class"))));
        thread.popFrames(thread.frame(0));
        once(requests.createStepRequest(thread, StepRequest.STEP_LINE, StepRequest.STEP_INTO), StepEvent.class);
        say("again at " + show(thread.frame(0).location()));
    }
}
