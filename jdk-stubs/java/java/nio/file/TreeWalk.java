package java.nio.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import static java.nio.file.FileVisitResult.*;

/** Goes through a tree of folders, depth first: for a visitor by recursion, and for a stream step by step. */
final class TreeWalk {
    /** A file that has been reached. Its entries are null unless it is a folder that the walk goes into. */
    record Node(Node parent, int depth, Path path, Status status, Iterator<Path> entries) {}

    private final int maxDepth;
    private final boolean followLinks;

    TreeWalk(int maxDepth, Collection<FileVisitOption> options) {
        if (maxDepth < 0) throw new IllegalArgumentException("'maxDepth' is negative");
        this.maxDepth = maxDepth;
        followLinks = !List.copyOf(options).isEmpty();
    }

    private Node reach(Node parent, Path path) throws IOException {
        int depth = parent == null ? 0 : parent.depth + 1;
        Status status = followLinks ? Status.orNull(path, true) : null;
        // A link that leads nowhere is shown as itself.
        if (status == null) status = Status.of(path, false);
        if (depth == maxDepth || !status.isDirectory()) return new Node(parent, depth, path, status, null);
        for (Node above = parent; followLinks && above != null; above = above.parent) {
            if (Files.isSameFile(above.path, path)) throw new FileSystemLoopException(path.toString());
        }
        return new Node(parent, depth, path, status, Listing.entriesOf(path).iterator());
    }

    FileVisitResult visit(Node parent, Path path, FileVisitor<? super Path> visitor) throws IOException {
        Node node;
        try {
            node = reach(parent, path);
        } catch (IOException failure) {
            return Objects.requireNonNull(visitor.visitFileFailed(path, failure));
        }
        if (node.entries == null) return Objects.requireNonNull(visitor.visitFile(path, node.status));
        FileVisitResult result = Objects.requireNonNull(visitor.preVisitDirectory(path, node.status));
        if (result != CONTINUE) return result;
        while (result != SKIP_SIBLINGS && node.entries.hasNext()) {
            result = visit(node, node.entries.next(), visitor);
            if (result == TERMINATE) return TERMINATE;
        }
        return Objects.requireNonNull(visitor.postVisitDirectory(path, null)) == TERMINATE ? TERMINATE : CONTINUE;
    }

    Stream<Node> stream(Path start) throws IOException {
        return Stream.iterate(reach(null, start), Objects::nonNull, this::after);
    }

    /** The node's first entry, or else the next entry of the nearest folder above it that has one left, or null. */
    private Node after(Node node) {
        while (node != null && (node.entries == null || !node.entries.hasNext())) node = node.parent;
        try {
            return node == null ? null : reach(node, node.entries.next());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
