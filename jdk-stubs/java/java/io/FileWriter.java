package java.io;

import java.nio.charset.Charset;

/** Writes a text file. */
public class FileWriter extends OutputStreamWriter {
    public FileWriter(String path) throws IOException {
        super(new FileOutputStream(path));
    }

    public FileWriter(String path, boolean append) throws IOException {
        super(new FileOutputStream(path, append));
    }

    public FileWriter(File file) throws IOException {
        super(new FileOutputStream(file));
    }

    public FileWriter(File file, boolean append) throws IOException {
        super(new FileOutputStream(file, append));
    }

    public FileWriter(FileDescriptor descriptor) {
        super(new FileOutputStream(descriptor));
    }

    public FileWriter(String path, Charset charset) throws IOException {
        this(new File(path), charset, false);
    }

    public FileWriter(String path, Charset charset, boolean append) throws IOException {
        this(new File(path), charset, append);
    }

    public FileWriter(File file, Charset charset) throws IOException {
        this(file, charset, false);
    }

    public FileWriter(File file, Charset charset, boolean append) throws IOException {
        super(Encodings.of(charset), new FileOutputStream(file, append));
    }
}
