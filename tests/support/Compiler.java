import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.ToolProvider;

// Reads the path of a folder from each line, compiles its sources into out/, and answers with javac's status.
public class Compiler {
    public static void main(String[] args) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String folder; (folder = requests.readLine()) != null; ) {
            List<String> words = new ArrayList<>(List.of("-g", "-encoding", "UTF-8", "-nowarn", "-cp", folder, "-d", folder + "/out"));
            for (File source : new File(folder).listFiles((parent, name) -> name.endsWith(".java"))) words.add(source.getPath());
            OutputStream nowhere = OutputStream.nullOutputStream();
            System.out.println(ToolProvider.getSystemJavaCompiler().run(null, nowhere, nowhere, words.toArray(String[]::new)));
        }
    }
}
