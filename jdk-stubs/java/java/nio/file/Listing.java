package java.nio.file;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Spliterators;
import java.util.function.Consumer;
import jdk.internal.vm.StrictFiles;

/** The entries of a folder, whose names are all read as it is opened. */
final class Listing implements DirectoryStream<Path> {
    private final Iterator<Path> entries;
    private final Filter<? super Path> filter;
    private volatile boolean closed;
    private boolean iterated;

    Listing(Path folder, Filter<? super Path> filter) throws IOException {
        this.filter = Objects.requireNonNull(filter);
        entries = entriesOf(folder).iterator();
    }

    static List<Path> entriesOf(Path folder) throws IOException {
        if (!Status.of(folder, true).isDirectory()) throw new NotDirectoryException(folder.toString());
        List<Path> entries = new ArrayList<>();
        for (String name : StrictFiles.list(LocalPath.textOf(folder))) entries.add(folder.resolve(name));
        return entries;
    }

    public void close() { closed = true; }

    public synchronized Iterator<Path> iterator() {
        if (closed) throw new IllegalStateException("Directory stream is closed");
        if (iterated) throw new IllegalStateException("Iterator already obtained");
        iterated = true;
        return Spliterators.iterator(new Spliterators.AbstractSpliterator<Path>(Long.MAX_VALUE, 0) {
            public boolean tryAdvance(Consumer<? super Path> action) {
                Path entry = nextAccepted();
                if (entry != null) action.accept(entry);
                return entry != null;
            }
        });
    }

    private Path nextAccepted() {
        try {
            while (!closed && entries.hasNext()) {
                Path entry = entries.next();
                if (filter.accept(entry)) return entry;
            }
            return null;
        } catch (IOException failure) {
            throw new DirectoryIteratorException(failure);
        }
    }
}
