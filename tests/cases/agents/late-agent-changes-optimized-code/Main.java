// An agent that jcmd loads into a running VM changes a method that hot methods and hot loops have long since inlined.
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.nio.file.Files;
import java.nio.file.Path;

public class Main {
    public static void agentmain(String folder, Instrumentation instrumentation) throws Exception {
        instrumentation.redefineClasses(new ClassDefinition(Rate.class, Files.readAllBytes(Path.of(folder, "Rate.class"))));
    }

    static int once() { return Rate.value() + 1; }

    static long loop() {
        long sum = 0;
        for (int i = 0; i < 100_000; i++) sum += Rate.value() + once();
        return sum;
    }

    public static void main(String[] args) throws Exception {
        System.out.println("before: " + loop() + " " + once());
        String pid = Long.toString(ProcessHandle.current().pid());
        Process jcmd = new ProcessBuilder(args[0], pid, "JVMTI.agent_load", "agent.jar", "second").start();
        System.out.println("jcmd: " + new String(jcmd.getInputStream().readAllBytes()).replace(pid + ":", "").strip());
        System.out.println("after: " + loop() + " " + once());
    }
}
