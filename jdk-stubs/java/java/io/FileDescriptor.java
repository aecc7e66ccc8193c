package java.io;

import jdk.internal.vm.Files;

/** The operating system's number for an open file. */
public final class FileDescriptor {
    public static final FileDescriptor in = new FileDescriptor(0);
    public static final FileDescriptor out = new FileDescriptor(1);
    public static final FileDescriptor err = new FileDescriptor(2);

    private volatile int number;

    public FileDescriptor() {
        this(-1);
    }

    FileDescriptor(int number) {
        this.number = number;
    }

    public boolean valid() {
        return number >= 0;
    }

    public void sync() throws SyncFailedException {
        try {
            Files.sync(number());
        } catch (IOException failure) {
            throw new SyncFailedException("sync failed");
        }
    }

    int number() throws IOException {
        int open = number;
        if (open < 0) throw new IOException("Stream Closed");
        return open;
    }

    synchronized void close() throws IOException {
        int open = number;
        number = -1;
        if (open < 0) return;
        Abandoned.forget(open);
        Files.close(open);
    }
}
