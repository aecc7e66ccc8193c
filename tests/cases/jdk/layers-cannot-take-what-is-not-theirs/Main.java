// A loader's layer cannot have java.base, a package under java, or one that the loader's unnamed module uses.
import java.lang.module.*;
import java.util.*;

public class Main {
    static void define(String module, String pack, ClassLoader loader) {
        var descriptor = ModuleDescriptor.newModule(module).packages(Set.of(pack)).build();
        var reference = new ModuleReference(descriptor, null) {
            public ModuleReader open() { throw new UnsupportedOperationException(); }
        };
        var finder = new ModuleFinder() {
            public Optional<ModuleReference> find(String name) {
                return name.equals(module) ? Optional.of(reference) : Optional.empty();
            }

            public Set<ModuleReference> findAll() { return Set.of(reference); }
        };
        var configuration = ModuleLayer.boot().configuration().resolve(finder, ModuleFinder.of(), Set.of(module));
        try {
            System.out.println(ModuleLayer.boot().defineModules(configuration, name -> loader));
        } catch (LayerInstantiationException refusal) {
            System.out.println(refusal.getMessage().replaceAll(" @\\w+", ""));
        }
    }

    public static void main(String[] args) {
        define("java.base", "java.lang", new ClassLoader() {});
        define("m", "java.mine", new ClassLoader() {});
        define("m", "used", used.Used.class.getClassLoader());
        define("m", "javax.mine", new ClassLoader() {});
    }
}
