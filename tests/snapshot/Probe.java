// Prints what a program can learn of the module graph, the class loaders and its own run, and of identity hashes.
import java.lang.module.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.spi.ToolProvider;

public class Probe {
    enum Suit { CLUBS, DIAMONDS, HEARTS, SPADES }

    public static void main(String[] args) throws Exception {
        hashes();
        for (String name : List.of("java.class.path", "user.dir", "colour")) {
            System.out.println(name + "=" + System.getProperty(name));
        }
        System.out.println("properties " + new TreeMap<>(System.getProperties()));
        System.out.println("source " + Probe.class.getProtectionDomain().getCodeSource().getLocation());
        System.out.println("resource " + ClassLoader.getSystemResource("Probe.class"));
        System.out.println("assertions " + Probe.class.desiredAssertionStatus());
        modules();
        identities();
        access();
        services();
        hashes();
        System.out.println("next thread " + new Thread().getName());
    }

    static void hashes() {
        ClassLoader loader = Probe.class.getClassLoader();
        System.out.println("hashes " + new Object() + " " + Probe.class.hashCode() + " " + String.class.hashCode()
                + " " + ClassLoader.class.hashCode() + " " + ModuleDescriptor.Requires.Modifier.STATIC.hashCode());
        System.out.println("loaders " + loader + " " + loader.getParent() + " " + loader.getUnnamedModule());
        System.out.println("order " + new HashSet<>(Arrays.asList(Suit.values())));
    }

    static void modules() {
        ModuleLayer boot = ModuleLayer.boot();
        List<Module> modules = new ArrayList<>(boot.modules());
        modules.sort(Comparator.comparing(Module::getName));
        for (Module module : modules) {
            // These ask hash tables whose keys have identity hashes.
            StringBuilder relations = new StringBuilder();
            for (Module other : modules) {
                relations.append(module.canRead(other) ? 'r' : '-');
                for (String name : new TreeSet<>(module.getPackages())) {
                    relations.append(module.isOpen(name, other) ? 'o' : module.isExported(name, other) ? 'e' : '-');
                }
            }
            TreeSet<String> requires = new TreeSet<>();
            for (ModuleDescriptor.Requires each : module.getDescriptor().requires()) {
                requires.add(each.name() + each.modifiers().contains(ModuleDescriptor.Requires.Modifier.MANDATED)
                        + each.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE));
            }
            ResolvedModule resolved = boot.configuration().findModule(module.getName()).get();
            ClassLoader loader = module.getClassLoader();
            System.out.println(module.getDescriptor().toNameAndVersion() + " " + (loader == null ? null : loader.getName())
                    + " " + resolved.reference().location().get() + " " + resolved.reads().size()
                    + " " + boot.modules().contains(module) + " " + relations.toString().hashCode() + " " + requires);
        }
    }

    static void identities() {
        ModuleLayer boot = ModuleLayer.boot();
        Module base = int[].class.getModule();
        System.out.println("identities " + (base == boot.findModule("java.base").get())
                + " " + (base.getName() == "java.base")
                + " " + (boot.parents().get(0) == ModuleLayer.empty())
                + " " + (boot.configuration().parents().get(0) == Configuration.empty())
                + " " + (base.getDescriptor().requires() == Set.<ModuleDescriptor.Requires>of())
                + " " + (Thread.currentThread().getContextClassLoader() == ClassLoader.getSystemClassLoader())
                + " " + ClassLoader.getSystemClassLoader().isRegisteredAsParallelCapable()
                + " " + base.getDescriptor().equals(ModuleFinder.ofSystem().find("java.base").get().descriptor()));
    }

    /** The VM checks the first, and the library the second. */
    static void access() throws Exception {
        try {
            jdk.internal.misc.VM.isBooted();
        } catch (IllegalAccessError refused) {
            System.out.println(refused.getMessage());
        }
        try {
            String.class.getDeclaredField("value").setAccessible(true);
        } catch (InaccessibleObjectException refused) {
            System.out.println(refused.getMessage());
        }
    }

    static void services() throws Exception {
        TreeSet<String> tools = new TreeSet<>();
        ServiceLoader.load(ToolProvider.class).stream().forEach(provider -> tools.add(provider.type().getName()));
        System.out.println("tools " + tools);
        System.out.println("platform " + java.sql.Date.class.getProtectionDomain().getCodeSource().getLocation());
        try (var bytes = java.sql.Date.class.getResource("Date.class").openStream()) {
            System.out.println("bytes " + bytes.readAllBytes().length);
        }
    }
}
