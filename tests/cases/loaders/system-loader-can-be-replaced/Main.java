// -Djava.system.class.loader puts a loader below the application's, and the main class is asked of it.
public class Main {
    public static class Custom extends ClassLoader {
        public Custom(ClassLoader parent) {
            super(parent);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.equals("Main")) System.out.println("asked for " + name);
            return super.loadClass(name, resolve);
        }
    }

    public static void main(String[] args) {
        ClassLoader system = ClassLoader.getSystemClassLoader();
        System.out.println(system.getClass().getName());
        System.out.println(system.getParent() == Main.class.getClassLoader());
        System.out.println(Thread.currentThread().getContextClassLoader() == system);
        System.out.println(new ClassLoader() {}.getParent() == system);
    }
}
