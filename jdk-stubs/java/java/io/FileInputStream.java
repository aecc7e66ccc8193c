package java.io;

import jdk.internal.vm.Files;

/** Reads a file, with one system call for each read. */
public class FileInputStream extends InputStream {
    private final FileDescriptor descriptor;

    public FileInputStream(String path) throws FileNotFoundException {
        this(new File(path));
    }

    public FileInputStream(File file) throws FileNotFoundException {
        descriptor = file.open(Files.READ);
    }

    public FileInputStream(FileDescriptor descriptor) {
        if (descriptor == null) throw new NullPointerException();
        this.descriptor = descriptor;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return readRange(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into) throws IOException {
        return readRange(into, 0, into.length);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        return readRange(into, offset, length);
    }

    private int readRange(byte[] into, int offset, int length) throws IOException {
        Ranges.check(offset, length, into.length);
        return length == 0 ? 0 : Files.read(descriptor.number(), into, offset, length);
    }

    @Override
    public long skip(long distance) throws IOException {
        Files.seek(descriptor.number(), distance);
        return distance;
    }

    @Override
    public int available() throws IOException {
        return Files.available(descriptor.number());
    }

    public final FileDescriptor getFD() throws IOException {
        return descriptor;
    }

    @Override
    public void close() throws IOException {
        descriptor.close();
    }
}
