package java.nio.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import jdk.internal.vm.StrictFiles;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.LocalPath.textOf;
import static java.nio.file.StandardCopyOption.*;

/** Copies and moves one file, link or folder. A folder is copied without its entries. */
final class Copying {
    private Copying() {}

    static void copy(Path source, Path target, CopyOption[] options) throws IOException {
        List<CopyOption> given = checked(options, COPY_ATTRIBUTES, NOFOLLOW_LINKS);
        Status status = Status.of(source, !given.contains(NOFOLLOW_LINKS));
        if (makeRoom(source, status, target, given)) duplicate(source, status, target, given.contains(COPY_ATTRIBUTES));
    }

    static long copy(InputStream in, Path target, CopyOption[] options) throws IOException {
        Objects.requireNonNull(in);
        for (CopyOption option : List.of(options)) {
            if (option != REPLACE_EXISTING) throw new UnsupportedOperationException(option + " not supported");
        }
        if (options.length > 0) Files.deleteIfExists(target);
        try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.CREATE_NEW)) {
            return in.transferTo(out);
        }
    }

    static void move(Path source, Path target, CopyOption[] options) throws IOException {
        List<CopyOption> given = checked(options, ATOMIC_MOVE, NOFOLLOW_LINKS);
        if (given.contains(ATOMIC_MOVE)) {
            if (StrictFiles.rename(textOf(source), textOf(target))) return;
            throw new AtomicMoveNotSupportedException(textOf(source), textOf(target), "Invalid cross-device link");
        }
        Status status = Status.of(source, false);
        if (!makeRoom(source, status, target, given) || StrictFiles.rename(textOf(source), textOf(target))) return;
        duplicate(source, status, target, true);
        try {
            Files.delete(source);
        } catch (IOException failure) {
            Files.delete(target);
            throw failure;
        }
    }

    private static List<CopyOption> checked(CopyOption[] options, CopyOption... allowed) {
        List<CopyOption> given = List.of(options);
        for (CopyOption option : given) {
            boolean isKnown = option == REPLACE_EXISTING || List.of(allowed).contains(option);
            if (!isKnown) throw new UnsupportedOperationException("Unsupported copy option");
        }
        return given;
    }

    /** Frees the target's name. Returns false if the target is the source itself, so that there is nothing to do. */
    private static boolean makeRoom(Path source, Status status, Path target, List<CopyOption> options)
            throws IOException {
        Status occupant = Status.orNull(target, false);
        if (occupant == null) return true;
        if (isSameEntry(source, status, target, occupant)) return false;
        if (!options.contains(REPLACE_EXISTING)) throw new FileAlreadyExistsException(textOf(target));
        Files.delete(target);
        return true;
    }

    /** A link that is not followed is itself the file, whatever it leads to. */
    private static boolean isSameEntry(Path source, Status status, Path target, Status occupant) throws IOException {
        if (status.isSymbolicLink() != occupant.isSymbolicLink()) return false;
        if (!status.isSymbolicLink()) return Files.isSameFile(source, target);
        return source.getFileName().equals(target.getFileName())
                && Files.isSameFile(source.resolveSibling("."), target.resolveSibling("."));
    }

    private static void duplicate(Path source, Status status, Path target, boolean keepTime) throws IOException {
        if (status.isSymbolicLink()) {
            Files.createSymbolicLink(target, Files.readSymbolicLink(source));
            return;
        }
        if (status.isDirectory()) Files.createDirectory(target);
        else StrictFiles.copy(textOf(source), textOf(target));
        if (keepTime) Files.setLastModifiedTime(target, status.lastModifiedTime());
    }
}
