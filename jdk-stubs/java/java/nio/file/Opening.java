package java.nio.file;

import java.io.Abandoned;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import jdk.internal.vm.StrictFiles;
import static java.nio.file.StandardOpenOption.*;

/** Opens a file as a set of options says. */
final class Opening {
    private Opening() {}

    static InputStream forReading(Path path, OpenOption[] options) throws IOException {
        List<OpenOption> given = List.of(options);
        for (OpenOption option : given) {
            if (option == WRITE || option == APPEND) {
                throw new UnsupportedOperationException("'" + option + "' not allowed");
            }
        }
        return new FileInputStream(open(path, 0, given));
    }

    static OutputStream forWriting(Path path, OpenOption[] options) throws IOException {
        List<OpenOption> given = options.length == 0 ? List.of(CREATE, TRUNCATE_EXISTING) : List.of(options);
        if (given.contains(READ)) throw new IllegalArgumentException("READ not allowed");
        if (given.contains(APPEND) && given.contains(TRUNCATE_EXISTING)) {
            throw new IllegalArgumentException("APPEND + TRUNCATE_EXISTING not allowed");
        }
        int flags = StrictFiles.WRITE;
        if (given.contains(APPEND)) flags |= StrictFiles.APPEND;
        if (given.contains(TRUNCATE_EXISTING)) flags |= StrictFiles.TRUNCATE;
        if (given.contains(CREATE)) flags |= StrictFiles.CREATE;
        if (given.contains(CREATE_NEW)) flags |= StrictFiles.CREATE_NEW;
        FileDescriptor descriptor = open(path, flags, given);
        return given.contains(SYNC) || given.contains(DSYNC) ? new Synced(descriptor)
                : new FileOutputStream(descriptor);
    }

    private static FileDescriptor open(Path path, int flags, List<OpenOption> options) throws IOException {
        for (OpenOption option : options) {
            boolean isKnown = option instanceof StandardOpenOption || option instanceof LinkOption;
            if (!isKnown) throw new UnsupportedOperationException(option + " not supported");
        }
        if (options.contains(LinkOption.NOFOLLOW_LINKS) && Files.isSymbolicLink(path)) {
            throw new IOException("Too many levels of symbolic links (NOFOLLOW_LINKS specified)");
        }
        FileDescriptor descriptor;
        try {
            descriptor = Abandoned.watch(StrictFiles.open(LocalPath.textOf(path), flags));
        } catch (FileSystemException failure) {
            if ("Too many open files".equals(failure.getReason()) && Abandoned.closeAll()) {
                return open(path, flags, options);
            }
            throw failure;
        }
        // An open file outlives its name.
        if (options.contains(DELETE_ON_CLOSE)) path.toFile().delete();
        return descriptor;
    }

    /** Each write waits until its bytes are on the device. */
    private static final class Synced extends FilterOutputStream {
        private final FileDescriptor descriptor;

        Synced(FileDescriptor descriptor) {
            super(new FileOutputStream(descriptor));
            this.descriptor = descriptor;
        }

        public void write(int value) throws IOException { write(new byte[] {(byte) value}, 0, 1); }

        public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
            descriptor.sync();
        }
    }
}
