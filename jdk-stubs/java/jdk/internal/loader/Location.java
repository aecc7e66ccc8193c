package jdk.internal.loader;

import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.HashSet;
import jdk.internal.net.Escapes;
import jdk.internal.vm.Files;
import jdk.internal.vm.Jars;
import jdk.internal.vm.PathSyntax;

/** One folder or jar of a {@link ClassPath}. Given a path, it makes its URL only if asked: most programs never do. */
public final class Location {
    private static final int UNTRIED = 0, USELESS = 1, FOLDER = 2, JAR = 3;

    /** Whether it was given to the loader, rather than named by a manifest. */
    final boolean listed;
    Location next;
    private String path;
    private URL url;
    private int state;
    private int jar;
    /** What the names of entries start with: not empty for a URL such as jar:file:/app.jar!/classes/. */
    private String prefix = "";

    /** Either the path or the URL is given. */
    Location(String path, URL url, boolean listed) {
        this.path = path;
        this.url = url;
        this.listed = listed;
    }

    boolean isTried() {
        return state != UNTRIED;
    }

    /** Opens it unless it is in the set, which may be null. Returns the manifest's Class-Path, or null. */
    String open(HashSet<String> opened) {
        int kind = path == null ? kindOfUrl() : Files.kind(path) == Files.FOLDER ? FOLDER : JAR;
        state = kind == USELESS || opened != null && !opened.add(realPath()) ? USELESS : kind;
        if (state != JAR) return null;
        try {
            jar = Jars.open(path);
            return Jars.attribute(jar, "Class-Path");
        } catch (IOException unusable) {
            // A jar with a malformed manifest still serves its entries.
            if (jar == 0) state = USELESS;
            return null;
        }
    }

    /** Takes the path from the URL, whose form alone tells a folder from a jar. */
    private int kindOfUrl() {
        String file = url.getFile();
        try {
            if (url.getProtocol().equals("file")) {
                path = PathSyntax.normalize(Escapes.decode(file));
                return file.endsWith("/") ? FOLDER : JAR;
            }
            int mark = file.indexOf("!/");
            if (!url.getProtocol().equals("jar") || !file.startsWith("file:")) return USELESS;
            path = PathSyntax.normalize(Escapes.decode(new URL(file.substring(0, mark)).getFile()));
            prefix = Escapes.decode(file.substring(mark + 2));
            return JAR;
        } catch (MalformedURLException | IllegalArgumentException malformed) {
            return USELESS;
        }
    }

    String realPath() {
        return path == null ? null : Files.realPath(path) + "!/" + prefix;
    }

    /** The folder or jar, as -verbose:class names it. */
    public String path() {
        return path;
    }

    URL url() {
        if (url == null) {
            String real = Files.realPath(path);
            File file = new File(real == null ? path : real).getAbsoluteFile();
            url = parse(null, "file:" + Escapes.encodeName(PathSyntax.toUrlPath(file.getPath()))
                    + (file.isDirectory() && file.getParent() != null ? "/" : ""));
        }
        return url;
    }

    /** The bytes of a class file, or null if it is not here. */
    public byte[] readClassFile(String name) throws IOException {
        if (state == FOLDER) return Files.readClassFile(path.concat("/").concat(name));
        return state == JAR ? Jars.read(jar, prefix.concat(name)) : null;
    }

    URL findResource(String name) {
        if (state == JAR) {
            String entry = Jars.find(jar, prefix + name);
            if (entry == null) return null;
            // A folder's entry ends in a slash, which its URL has only if the name had.
            if (entry.equals(prefix + name + "/")) entry = prefix + name;
            String file = url().getProtocol().equals("jar") ? url.getFile().substring(0, url.getFile().indexOf("!/"))
                    : url.toString();
            return parse(null, "jar:" + file + "!/" + Escapes.encodeName(entry));
        }
        if (state != FOLDER || name.startsWith("/") || Files.kind(path + "/" + name) == Files.ABSENT) return null;
        // Resolving takes out the dots, which shows whether the name climbs out of the folder.
        URL found = parse(url(), "./" + Escapes.encodeName(name.replace(PathSyntax.SEPARATOR, '/')));
        return found.getFile().startsWith(parse(url, ".").getFile()) ? found : null;
    }

    private static URL parse(URL context, String wellFormed) {
        try {
            return new URL(context, wellFormed);
        } catch (MalformedURLException impossible) {
            throw new InternalError(impossible);
        }
    }

    void close() {
        if (state == JAR) Jars.close(jar);
        state = USELESS;
    }
}
