package java.net;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import jdk.internal.net.Escapes;
import jdk.internal.vm.Jars;
import jdk.internal.vm.PathSyntax;

/** The address of a resource. Those of files and of entries in jars can be opened; the network needs a JDK. */
public final class URL implements Serializable {
    private String protocol;
    private String authority;
    private String host = "";
    private int port = -1;
    private String path = "";
    private String query;
    private String ref;

    public URL(String spec) throws MalformedURLException {
        this(null, spec);
    }

    public URL(String protocol, String host, String file) throws MalformedURLException {
        this(protocol, host, -1, file);
    }

    public URL(String protocol, String host, int port, String file) throws MalformedURLException {
        if (port < -1) throw new MalformedURLException("Invalid port number :" + port);
        this.protocol = known(protocol.toLowerCase());
        this.host = host != null && host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
        this.port = port;
        authority = host == null || port == -1 ? this.host : this.host + ":" + port;
        path = takeQuery(takeRef(file));
    }

    /** Parses the spec, taking what it leaves out from the context, which may be null. */
    public URL(URL context, String spec) throws MalformedURLException {
        if (spec == null) throw new MalformedURLException("spec is null");
        String rest = takeRef(spec.trim());
        if (rest.regionMatches(true, 0, "url:", 0, 4)) rest = rest.substring(4);
        int colon = rest.indexOf(':');
        if (colon > 0 && UriParser.schemeEnd(rest) == colon) {
            protocol = known(rest.substring(0, colon).toLowerCase());
            rest = rest.substring(colon + 1);
            if (context != null && !(protocol.equals(context.protocol) && context.path.startsWith("/"))) context = null;
        } else if (context == null) {
            throw new MalformedURLException("no protocol: " + spec);
        }
        if (context != null) {
            protocol = context.protocol;
            authority = context.authority;
            host = context.host;
            port = context.port;
            path = context.path;
            if (rest.isEmpty()) query = context.query;
            if (rest.isEmpty() && ref == null) ref = context.ref;
        }
        if (protocol.equals("jar")) parseJar(rest, context == null);
        else if (!rest.isEmpty()) parseHierarchy(takeQuery(rest));
    }

    private static String known(String protocol) throws MalformedURLException {
        return switch (protocol) {
            case "file", "jar", "http", "https", "ftp", "mailto", "jrt" -> protocol;
            default -> throw new MalformedURLException("unknown protocol: " + protocol);
        };
    }

    private String takeRef(String text) {
        int mark = text.indexOf('#');
        if (mark < 0) return text;
        ref = text.substring(mark + 1);
        return text.substring(0, mark);
    }

    private String takeQuery(String text) {
        int mark = text.indexOf('?');
        if (mark < 0) return text;
        query = text.substring(mark + 1);
        return text.substring(0, mark);
    }

    private void parseJar(String rest, boolean absolute) throws MalformedURLException {
        int entry = (absolute ? rest : path).indexOf("!/") + 1;
        if (entry == 0) throw new MalformedURLException("no !/ in spec");
        if (absolute) {
            new URL(rest.substring(0, entry - 1));
            path = rest;
        } else if (!rest.isEmpty()) {
            String folder = rest.startsWith("/") ? "" : path.substring(entry, path.lastIndexOf('/') + 1);
            path = path.substring(0, entry) + Dots.remove(folder + rest, false);
        }
    }

    private void parseHierarchy(String rest) throws MalformedURLException {
        if (rest.startsWith("//") && !rest.startsWith("////")) {
            int end = rest.indexOf('/', 2);
            parseAuthority(end < 0 ? rest.substring(2) : rest.substring(2, end));
            path = end < 0 ? "" : rest.substring(end);
        } else if (rest.startsWith("/")) {
            path = rest;
        } else if (path.isEmpty()) {
            path = authority == null || rest.isEmpty() ? rest : "/" + rest;
        } else {
            path = Dots.remove(path.substring(0, path.lastIndexOf('/') + 1) + rest, false);
        }
    }

    private void parseAuthority(String text) throws MalformedURLException {
        authority = text;
        host = text.substring(text.indexOf('@') + 1);
        port = -1;
        int colon = host.indexOf(':', host.indexOf(']') + 1);
        if (colon < 0) return;
        try {
            if (colon + 1 < host.length()) port = Integer.parseInt(host.substring(colon + 1));
        } catch (NumberFormatException notANumber) {
            throw new MalformedURLException(notANumber.getMessage());
        }
        if (port < -1) throw new MalformedURLException("Invalid port number :" + port);
        host = host.substring(0, colon);
    }

    public InputStream openStream() throws IOException {
        if (protocol.equals("jar")) return openEntry();
        File file = new File(localPath());
        String[] names = file.list();
        if (names == null) return new FileInputStream(file);
        Arrays.sort(names, String.CASE_INSENSITIVE_ORDER);
        return new ByteArrayInputStream((String.join("\n", names) + (names.length > 0 ? "\n" : "")).getBytes());
    }

    private String localPath() throws IOException {
        if (protocol.equals("file") && (host == null || host.isEmpty() || host.equalsIgnoreCase("localhost"))) {
            return PathSyntax.normalize(Escapes.decode(getFile()));
        }
        throw new IOException("the embedded library opens only local files, not " + this + "; run with --jdk");
    }

    private InputStream openEntry() throws IOException {
        int mark = path.indexOf("!/");
        if (mark < 0) throw new MalformedURLException("no !/ found in url spec:" + path);
        String file = new URL(path.substring(0, mark)).localPath(),
                entry = Escapes.decode(getFile().substring(mark + 2));
        if (entry.isEmpty()) throw new IOException("no entry name specified");
        int jar = Jars.open(file);
        try {
            byte[] bytes = Jars.read(jar, entry);
            if (bytes == null) throw new FileNotFoundException("JAR entry " + entry + " not found in jar file " + file);
            return new ByteArrayInputStream(bytes);
        } finally {
            Jars.close(jar);
        }
    }

    public String getProtocol() {
        return protocol;
    }

    public String getAuthority() {
        return authority;
    }

    public String getUserInfo() {
        return authority == null || authority.indexOf('@') < 0 ? null : authority.substring(0, authority.indexOf('@'));
    }

    public String getHost() {
        return host;
    }

    public int getPort() {
        return port;
    }

    public int getDefaultPort() {
        return switch (protocol) {
            case "http" -> 80;
            case "https" -> 443;
            case "ftp" -> 21;
            default -> -1;
        };
    }

    public String getPath() {
        return path;
    }

    public String getQuery() {
        return query;
    }

    public String getFile() {
        return query == null ? path : path + "?" + query;
    }

    public String getRef() {
        return ref;
    }

    public URI toURI() throws URISyntaxException {
        return new URI(toString());
    }

    /** Compares hosts by name: there is no network to resolve them on. */
    public boolean sameFile(URL other) {
        return protocol.equals(other.protocol) && getFile().equals(other.getFile())
                && effectivePort() == other.effectivePort()
                && (host == null ? other.host == null : host.equalsIgnoreCase(other.host));
    }

    private int effectivePort() {
        return port == -1 ? getDefaultPort() : port;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof URL url && sameFile(url) && Objects.equals(ref, url.ref);
    }

    @Override
    public int hashCode() {
        return protocol.hashCode() + (host == null ? 0 : host.toLowerCase().hashCode()) + getFile().hashCode()
                + effectivePort()
                + Objects.hashCode(ref);
    }

    public String toExternalForm() {
        return protocol + ":" + (authority == null || authority.isEmpty() ? "" : "//" + authority) + getFile()
                + (ref == null ? "" : "#" + ref);
    }

    @Override
    public String toString() {
        return toExternalForm();
    }
}
