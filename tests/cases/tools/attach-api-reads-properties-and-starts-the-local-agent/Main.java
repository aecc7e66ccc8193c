// What jconsole does to a VM on its own machine: it finds it in the list, attaches, starts the local management agent
// and connects. Here the VM is its own target, so it plays both parts.
import com.sun.tools.attach.VirtualMachine;
import java.lang.management.*;
import javax.management.remote.*;

public class Main {
    public static void main(String[] args) throws Exception {
        String id = String.valueOf(ProcessHandle.current().pid());
        VirtualMachine vm = VirtualMachine.attach(id);
        VirtualMachine.list().stream().filter(each -> each.id().equals(id))
                .forEach(each -> System.out.println("listed as " + each.displayName()));
        System.out.println("shop.name " + vm.getSystemProperties().getProperty("shop.name"));
        System.out.println("command " + vm.getAgentProperties().getProperty("sun.java.command"));
        try (JMXConnector connector = JMXConnectorFactory.connect(new JMXServiceURL(vm.startLocalManagementAgent()))) {
            var runtime = ManagementFactory.getPlatformMXBean(connector.getMBeanServerConnection(), RuntimeMXBean.class);
            System.out.println("the right process " + id.equals(String.valueOf(runtime.getPid())));
        }
        vm.detach();
    }
}
