import com.sun.jdi.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.util.*;

/** Threads that run, sleep, wait, contend or are in C: suspending, stopping and interrupting them, and their monitors. */
public class Threads extends Session {
    final Map<String, ThreadReference> staff = new TreeMap<>();

    public static void main(String[] args) throws Exception {
        new Threads().run("Kitchen");
    }

    void debug() throws Exception {
        runTo("all hired");
        ThreadReference first = thread;
        ThreadGroupReference group = thread.threadGroup().threadGroups().get(0);
        say(group.name() + " in " + group.parent().name() + " in " + vm.topLevelThreadGroups().get(0).name());
        group.threads().forEach(each -> staff.put(each.name(), each));
        for (ThreadReference each : staff.values()) {
            List<String> held = new ArrayList<>();
            for (MonitorInfo monitor : each.ownedMonitorsAndFrames()) {
                if (monitor.monitor().type().name().startsWith("java.lang.Object")) continue;
                held.add(show(monitor.monitor()) + " in " + each.frame(monitor.stackDepth()).location().method().name());
            }
            Collections.sort(held);
            say(each.name() + ": status " + each.status() + " in " + frames(each).get(0).location().method().name() + ", holds " + held);
        }
        ObjectReference oven = (ObjectReference) field("oven"), bell = (ObjectReference) field("bell");
        say("the second wants the oven: " + oven.equals(staff.get("second").currentContendedMonitor()));
        say("the oven is the " + oven.owningThread().name() + "'s, " + oven.entryCount() + " times, with " + names(oven.waitingThreads()));
        say("the bell is " + bell.owningThread() + "'s, with " + names(bell.waitingThreads()));

        Value stirs = field("stirs");
        say("a suspended thread that C lets go takes " + call("knock") + " orders");
        say("a suspended thread does not stir: " + stirs.equals(field("stirs")));
        ThreadReference cook = staff.get("cook");
        cook.resume();
        while (stirs.equals(field("stirs"))) Thread.sleep(10);
        refused("a look at a running thread", cook::frames);
        cook.suspend();
        long round = ((LongValue) frames(cook).get(0).getValue(roundOf(cook))).value();
        say("its variable is up to date: " + (Math.abs(round - ((LongValue) field("stirs")).value()) <= 1));

        cook.stop((ObjectReference) call("reason"));
        ThreadDeathRequest death = requests.createThreadDeathRequest();
        death.addThreadFilter(cook);
        requests.createBreakpointRequest(line("cook gone")).enable();
        say(once(death, ThreadDeathEvent.class).thread().name() + " ends");
        until(BreakpointEvent.class);
        say("then its status is " + cook.status());
        while (!field("orders").toString().equals("1")) {
            staff.get("porter").resume();
            Thread.sleep(10);
        }

        thread = first;
        // The waiter wakes, but being suspended it leaves the monitor to others.
        call("ring");
        Thread.sleep(100);
        say("the bell can be rung again: " + call("ring"));
        MonitorWaitedRequest waited = requests.createMonitorWaitedRequest();
        MonitorWaitRequest waits = requests.createMonitorWaitRequest();
        waited.addThreadFilter(staff.get("waiter"));
        waits.addThreadFilter(staff.get("waiter"));
        say("the waiter waits for " + once(waits, MonitorWaitEvent.class).timeout() + " ms");
        say("and that times out: " + once(waited, MonitorWaitedEvent.class).timedout());

        MonitorContendedEnteredRequest entered = requests.createMonitorContendedEnteredRequest();
        entered.addThreadFilter(staff.get("second"));
        staff.get("baker").interrupt();
        say("the second gets the oven: " + oven.equals(once(entered, MonitorContendedEnteredEvent.class).monitor()));
        say("and holds it: " + thread.ownedMonitors().contains(oven));
    }

    LocalVariable roundOf(ThreadReference cook) throws Exception {
        return frames(cook).get(0).location().method().variablesByName("round").get(0);
    }

    static List<String> names(List<ThreadReference> threads) {
        return threads.stream().map(ThreadReference::name).sorted().toList();
    }
}
