package java.io;

import jdk.internal.vm.Files;

/** Writes a file, with one system call for each write. */
public class FileOutputStream extends OutputStream {
    final FileDescriptor descriptor;

    public FileOutputStream(String path) throws FileNotFoundException {
        this(new File(path), false);
    }

    public FileOutputStream(String path, boolean append) throws FileNotFoundException {
        this(new File(path), append);
    }

    public FileOutputStream(File file) throws FileNotFoundException {
        this(file, false);
    }

    public FileOutputStream(File file, boolean append) throws FileNotFoundException {
        descriptor = file.open(append ? Files.APPEND : Files.WRITE);
    }

    public FileOutputStream(FileDescriptor descriptor) {
        if (descriptor == null) throw new NullPointerException();
        this.descriptor = descriptor;
    }

    @Override
    public void write(int value) throws IOException {
        writeRange(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        writeRange(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        writeRange(bytes, offset, length);
    }

    private void writeRange(byte[] bytes, int offset, int length) throws IOException {
        Ranges.check(offset, length, bytes.length);
        if (length > 0) Files.write(descriptor.number(), bytes, offset, length);
    }

    public final FileDescriptor getFD() throws IOException {
        return descriptor;
    }

    @Override
    public void close() throws IOException {
        descriptor.close();
    }
}
