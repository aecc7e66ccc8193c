// -Dfile.encoding chooses the charset that is used when none is named, and on JDK 17 that of System.out.
import java.io.*;
import java.nio.charset.Charset;
import java.util.Arrays;

public class Main {
    public static void main(String[] args) throws IOException {
        byte[] bytes = {(byte) 0xc3, (byte) 0xa9};
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        try (Writer writer = new OutputStreamWriter(written)) {
            writer.write("\u00e9");
        }
        System.out.println(Charset.defaultCharset() + " " + Arrays.toString("\u00e9".getBytes()) + " "
                + Arrays.toString(written.toByteArray()) + " " + new String(bytes).length() + " "
                + new InputStreamReader(new ByteArrayInputStream(bytes)).read() + " \u00e9");
    }
}
