// A service file may have any line ends, comments and scripts. A fault in it is an error that names the cause.
import java.util.Iterator;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

public class Main {
    public interface Plugin {}

    public static class One implements Plugin {}

    public static class 二 implements Plugin {}

    public static class Failing implements Plugin {
        public Failing() {
            throw new IllegalStateException("not today");
        }
    }

    public static class Needy implements Plugin {
        public Needy(int argument) {}
    }

    public static void main(String[] args) {
        Iterator<Plugin> plugins = ServiceLoader.load(Plugin.class).iterator();
        while (true) {
            try {
                if (!plugins.hasNext()) return;
                System.out.println("  " + plugins.next().getClass().getName());
            } catch (ServiceConfigurationError e) {
                String message = e.getMessage();
                int url = message.indexOf("file:");
                System.out.println("  " + (url < 0 ? message : message.substring(message.indexOf("META-INF"))) + " / "
                        + e.getCause());
            }
        }
    }
}
