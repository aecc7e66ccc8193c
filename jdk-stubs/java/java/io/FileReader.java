package java.io;

import java.nio.charset.Charset;

/** Reads a text file. */
public class FileReader extends InputStreamReader {
    public FileReader(String path) throws FileNotFoundException {
        super(new FileInputStream(path));
    }

    public FileReader(File file) throws FileNotFoundException {
        super(new FileInputStream(file));
    }

    public FileReader(FileDescriptor descriptor) {
        super(new FileInputStream(descriptor));
    }

    public FileReader(String path, Charset charset) throws IOException {
        this(new File(path), charset);
    }

    public FileReader(File file, Charset charset) throws IOException {
        super(Encodings.of(charset), new FileInputStream(file));
    }
}
