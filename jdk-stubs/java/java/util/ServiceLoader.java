package java.util;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Finds the implementations of a service that the files META-INF/services/SERVICE name.
 *
 * <p>The service is often defined by a loader that cannot see them, so the search goes through the thread's context
 * loader: downwards, against the direction of delegation. Nothing is read or made before an iterator gets to it.
 */
public final class ServiceLoader<S> implements Iterable<S> {
    private final Class<S> service;
    private final ClassLoader loader;
    private Search search = new Search();

    private ServiceLoader(Class<S> service, ClassLoader loader) {
        this.service = Objects.requireNonNull(service);
        this.loader = loader == null ? ClassLoader.getSystemClassLoader() : loader;
    }

    public static <S> ServiceLoader<S> load(Class<S> service) {
        return load(service, Thread.currentThread().getContextClassLoader());
    }

    public static <S> ServiceLoader<S> load(Class<S> service, ClassLoader loader) {
        return new ServiceLoader<>(service, loader);
    }

    public static <S> ServiceLoader<S> loadInstalled(Class<S> service) {
        return load(service, ClassLoader.getPlatformClassLoader());
    }

    public void reload() {
        search = new Search();
    }

    public Optional<S> findFirst() {
        Iterator<S> providers = iterator();
        return providers.hasNext() ? Optional.of(providers.next()) : Optional.empty();
    }

    @Override
    public Iterator<S> iterator() {
        return new Iterator<>() {
            private final Search mine = search;
            private int index;

            @Override
            public boolean hasNext() {
                if (mine != search) throw new ConcurrentModificationException();
                return index < mine.made.size() || mine.findNext();
            }

            @Override
            public S next() {
                if (!hasNext()) throw new NoSuchElementException();
                if (index == mine.made.size()) mine.made.add(mine.takeNext().get());
                return mine.made.get(index++);
            }
        };
    }

    /** An implementation that has been found, and of which no instance need be made. */
    public interface Provider<S> extends Supplier<S> {
        Class<? extends S> type();

        @Override
        S get();
    }

    public Stream<Provider<S>> stream() {
        Search current = search;
        Search mine = new Search();
        int traits = Spliterator.ORDERED | Spliterator.NONNULL;
        return StreamSupport.stream(new Spliterators.AbstractSpliterator<Provider<S>>(Long.MAX_VALUE, traits) {
            @Override
            public boolean tryAdvance(Consumer<? super Provider<S>> action) {
                if (current != search) throw new ConcurrentModificationException();
                if (!mine.findNext()) return false;
                action.accept(mine.takeNext());
                return true;
            }
        }, false);
    }

    private ServiceConfigurationError failure(String problem, Throwable cause) {
        return new ServiceConfigurationError(service.getName() + ": " + problem, cause);
    }

    /** How far the search has come. All iterators share it. */
    private final class Search {
        final ArrayList<S> made = new ArrayList<>();
        private final HashSet<String> seen = new HashSet<>();
        private final ArrayDeque<String> names = new ArrayDeque<>();
        private Enumeration<URL> files;
        /** The next provider's constructor, or why there is none: that is for next to throw, not hasNext. */
        private Object upcoming;

        boolean findNext() {
            if (upcoming != null) return true;
            try {
                if (files == null) files = loader.getResources("META-INF/services/" + service.getName());
                while (names.isEmpty() && files.hasMoreElements()) readNames(files.nextElement());
                if (!names.isEmpty()) upcoming = constructorOf(names.remove());
            } catch (IOException e) {
                upcoming = failure(files == null ? "Error locating configuration files"
                        : "Error accessing configuration file", e);
            } catch (ServiceConfigurationError e) {
                upcoming = e;
            }
            return upcoming != null;
        }

        private void readNames(URL file) throws IOException {
            ArrayList<String> found = new ArrayList<>();
            try (BufferedReader in = new BufferedReader(new InputStreamReader(file.openStream(), "UTF-8"))) {
                int number = 1;
                for (String line; (line = in.readLine()) != null; number++) {
                    String name = (line.contains("#") ? line.substring(0, line.indexOf('#')) : line).trim();
                    checkName(name, file + ":" + number + ": ");
                    if (!name.isEmpty() && seen.add(name)) found.add(name);
                }
            }
            names.addAll(found);
        }

        private void checkName(String name, String place) {
            if (name.contains(" ") || name.contains("\t")) {
                throw failure(place + "Illegal configuration-file syntax", null);
            }
            for (int i = 0, c; i < name.length(); i += Character.charCount(c)) {
                c = name.codePointAt(i);
                if (i == 0 ? !Character.isJavaIdentifierStart(c) : !Character.isJavaIdentifierPart(c) && c != '.') {
                    throw failure(place + "Illegal provider-class name: " + name, null);
                }
            }
        }

        private Constructor<?> constructorOf(String name) {
            try {
                Class<?> provider = Class.forName(name, false, loader);
                if (!service.isAssignableFrom(provider)) throw failure(name + " not a subtype", null);
                return provider.getConstructor();
            } catch (ClassNotFoundException e) {
                throw failure("Provider " + name + " not found", null);
            } catch (NoSuchMethodException e) {
                throw failure(name + " Unable to get public no-arg constructor", e);
            }
        }

        /** Takes what {@code findNext} found. */
        Provider<S> takeNext() {
            Object next = upcoming;
            upcoming = null;
            if (next instanceof ServiceConfigurationError error) throw error;
            return new Found((Constructor<?>) next);
        }
    }

    private final class Found implements Provider<S> {
        private final Constructor<?> constructor;

        Found(Constructor<?> constructor) {
            this.constructor = constructor;
        }

        @Override
        public Class<? extends S> type() {
            return constructor.getDeclaringClass().asSubclass(service);
        }

        @Override
        public S get() {
            try {
                return service.cast(constructor.newInstance());
            } catch (ReflectiveOperationException | LinkageError e) {
                Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
                throw failure("Provider " + constructor.getName() + " could not be instantiated", cause);
            }
        }
    }

    @Override
    public String toString() {
        return "java.util.ServiceLoader[" + service.getName() + "]";
    }
}
