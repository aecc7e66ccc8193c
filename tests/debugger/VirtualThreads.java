import com.sun.jdi.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;

/** Virtual threads: their events, steps across a yield, and the frames of one that is not mounted. */
public class VirtualThreads extends Session {
    public static void main(String[] args) throws Exception {
        new VirtualThreads().run("Couriers");
    }

    void debug() throws Exception {
        ThreadStartRequest starts = requests.createThreadStartRequest();
        starts.enable();
        ThreadReference idle;
        do idle = until(ThreadStartEvent.class).thread(); while (!idle.name().equals("idle"));
        requests.deleteEventRequest(starts);
        say(idle.name() + " starts in " + idle.threadGroup().name());

        runTo("deliver");
        ThreadReference busy = thread;
        where(busy.name());
        set(busy.frame(0), "stops", vm.mirrorOf(4));
        for (int count = 0; count < 5; count++) step(StepRequest.STEP_OVER);
        say("still " + thread.name() + ", which holds " + thread.ownedMonitors().stream().map(Session::show).toList());

        thread = idle;
        where("unmounted, with status " + idle.status());
        for (ThreadReference each : vm.allThreads()) {
            if (!frames(each).isEmpty() && !each.name().equals("main")) say(each.name() + " shows another's frames");
        }

        thread = busy;
        busy.forceEarlyReturn(vm.mirrorOf(99));
        ThreadDeathRequest death = requests.createThreadDeathRequest();
        death.addThreadFilter(busy);
        requests.createBreakpointRequest(line("joined")).enable();
        say(once(death, ThreadDeathEvent.class).thread().name() + " ends");
        until(BreakpointEvent.class);

        // The carriers run, but not a thread that is suspended itself.
        idle.suspend();
        Value miles = main.invokeMethod(thread, main.methodsByName("release").get(0), java.util.List.of(), 0);
        say("suspended, it has gone " + miles + " miles");
        idle.resume();
    }
}
