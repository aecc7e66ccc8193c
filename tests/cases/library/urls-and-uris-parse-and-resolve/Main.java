// URL and URI split, resolve and refuse what the JDK's do. Nothing is opened.
import java.net.URI;
import java.net.URL;
import java.util.concurrent.Callable;

public class Main {
    static void show(String label, Callable<Object> code) {
        try {
            System.out.println(label + " -> " + code.call());
        } catch (Exception e) {
            System.out.println(label + " -> " + e.getClass().getSimpleName() + " " + e.getMessage());
        }
    }

    static String parts(Object... parts) {
        return java.util.Arrays.toString(parts);
    }

    public static void main(String[] args) {
        String[] specs = {
            "file:/a/b%20c/", "file:///a/../b", "FILE:rel/x", "file://localhost/x?q#f",
                    "http://me@Host.example:80/p;x?q=1#f", "http://a_b/",
            "http://[::1]:8/", "jar:file:/a.jar!/b/c", "jar:file:/a.jar", "nope:x", "plain", "a b", "/x%2", "é/./中",
                    ":x", "x:", "//", "", "1a:b",
        };
        for (String spec : specs) {
            show("URL " + spec, () -> {
                URL url = new URL(spec);
                return parts(url, url.getProtocol(), url.getHost(), url.getPort(), url.getPath(), url.getFile(),
                        url.getRef(), url.getUserInfo());
            });
            show("URI " + spec, () -> {
                URI uri = new URI(spec);
                return parts(uri.getScheme(), uri.getSchemeSpecificPart(), uri.getUserInfo(), uri.getHost(),
                        uri.getPort(), uri.getPath(),
                        uri.getQuery(), uri.getFragment(), uri.normalize(), uri.toASCIIString(),
                                uri.equals(new URI(spec)));
            });
        }
        for (String base : new String[] {"file:/a/b/c.jar", "file:/a/b/", "jar:file:/a.jar!/b/c"}) {
            for (String reference : new String[] {"x", "./x/", "../x", "../../../x", ".", "..", "/x", "x/../y", "#f",
                    "x?q", "file:x", "file:/x"}) {
                if (base.startsWith("jar") && (reference.contains(":") || reference.startsWith("../.."))) continue;
                show(base + " + " + reference,
                        () -> parts(new URL(new URL(base), reference), new URI(base).resolve(reference)));
            }
        }
        show("quoted", () -> parts(new URI("file", null, "/a b/100%/#?/é", null), new URI("x", "a b%20%", "c d")));
        show("relative", () -> parts(new URI("file:/a/b").relativize(new URI("file:/a/b/c/d")),
                new URI("file:/a/b").relativize(new URI("file:/a/bc"))));
        show("equal", () -> parts(new URI("FILE:/%2f").equals(new URI("file:/%2F")),
                new URL("file:///a").equals(new URL("file:/a"))));
    }
}
