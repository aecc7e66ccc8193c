package java.net;

import java.io.Serializable;
import jdk.internal.net.Escapes;

/** A reference in the syntax of RFC 2396. Here it mostly carries a File's path to a URL and back. */
public final class URI implements Comparable<URI>, Serializable {
    private final String text;
    private final transient UriParser parts;

    public URI(String text) throws URISyntaxException {
        parts = new UriParser(text);
        this.text = text;
    }

    public URI(String scheme, String specific, String fragment) throws URISyntaxException {
        this(join(scheme, null, quote(specific, UriParser.ANYWHERE), null, quote(fragment, UriParser.ANYWHERE)));
    }

    public URI(String scheme, String host, String path, String fragment) throws URISyntaxException {
        this(scheme, null, host, -1, path, null, fragment);
    }

    public URI(String scheme, String userInfo, String host, int port, String path, String query, String fragment)
            throws URISyntaxException {
        this(scheme, host == null ? null
                : (userInfo == null ? "" : userInfo + "@") + bracket(host) + (port == -1 ? "" : ":" + port),
                path, query, fragment);
    }

    public URI(String scheme, String authority, String path, String query, String fragment) throws URISyntaxException {
        this(join(scheme, quote(authority, UriParser.IN_AUTHORITY), quote(path, UriParser.IN_PATH),
                quote(query, UriParser.ANYWHERE), quote(fragment, UriParser.ANYWHERE)));
        if (scheme != null && path != null && !path.isEmpty() && !path.startsWith("/")) {
            throw new URISyntaxException(text, "Relative path in absolute URI");
        }
    }

    public static URI create(String text) {
        try {
            return new URI(text);
        } catch (URISyntaxException malformed) {
            throw new IllegalArgumentException(malformed.getMessage(), malformed);
        }
    }

    private static String bracket(String host) {
        return host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    }

    private static String quote(String part, String legal) {
        return part == null ? null : Escapes.encode(part, legal, true);
    }

    private static String join(String scheme, String authority, String path, String query, String fragment) {
        return (scheme == null ? "" : scheme + ":") + (authority == null ? "" : "//" + authority)
                + (path == null ? "" : path)
                + (query == null ? "" : "?" + query) + (fragment == null ? "" : "#" + fragment);
    }

    public URL toURL() throws MalformedURLException {
        if (!isAbsolute()) throw new IllegalArgumentException("URI is not absolute");
        return new URL(text);
    }

    public URI normalize() {
        if (isOpaque()) return this;
        String path = normal(parts.path);
        return path.equals(parts.path) ? this
                : create(join(parts.scheme, parts.authority, path, parts.query, parts.fragment));
    }

    private static String normal(String path) {
        String plain = Dots.remove(path, true);
        int colon = plain.indexOf(':');
        // A colon in the first segment would read as the end of a scheme.
        return colon >= 0 && plain.lastIndexOf('/', colon) < 0 ? "./" + plain : plain;
    }

    public URI resolve(String reference) {
        return resolve(create(reference));
    }

    public URI resolve(URI reference) {
        if (reference.isAbsolute() || isOpaque()) return reference;
        UriParser given = reference.parts;
        if (given.specific.isEmpty() && given.fragment != null) {
            return create(join(parts.scheme, parts.authority, parts.path, parts.query, given.fragment));
        }
        if (given.authority != null) {
            return create(join(parts.scheme, given.authority, given.path, given.query, given.fragment));
        }
        String path = given.path;
        if (!path.startsWith("/")) {
            boolean bareHost = parts.path.isEmpty() && parts.authority != null && !path.isEmpty();
            path = normal((bareHost ? "/" : parts.path.substring(0, parts.path.lastIndexOf('/') + 1)) + path);
        }
        return create(join(parts.scheme, parts.authority, path, given.query, given.fragment));
    }

    public URI relativize(URI target) {
        if (target.isOpaque() || isOpaque() || !origin().equals(target.origin())) return target;
        String folder = normal(parts.path), path = normal(target.parts.path);
        if (!folder.equals(path) && !folder.endsWith("/")) folder += "/";
        if (!path.startsWith(folder)) return target;
        return create(
                join(null, null, normal(path.substring(folder.length())), target.parts.query, target.parts.fragment));
    }

    public boolean isAbsolute() {
        return parts.scheme != null;
    }

    public boolean isOpaque() {
        return parts.path == null;
    }

    public String getScheme() {
        return parts.scheme;
    }

    public String getRawSchemeSpecificPart() {
        return parts.specific;
    }

    public String getSchemeSpecificPart() {
        return Escapes.decode(parts.specific);
    }

    public String getRawAuthority() {
        return parts.authority;
    }

    public String getAuthority() {
        return Escapes.decode(parts.authority);
    }

    public String getUserInfo() {
        return Escapes.decode(parts.userInfo);
    }

    public String getHost() {
        return parts.host;
    }

    public int getPort() {
        return parts.port;
    }

    public String getRawPath() {
        return parts.path;
    }

    public String getPath() {
        return Escapes.decode(parts.path);
    }

    public String getRawQuery() {
        return parts.query;
    }

    public String getQuery() {
        return Escapes.decode(parts.query);
    }

    public String getRawFragment() {
        return parts.fragment;
    }

    public String getFragment() {
        return Escapes.decode(parts.fragment);
    }

    /** The scheme and authority, with the scheme and the host in small letters. */
    private String origin() {
        String authority = parts.authority;
        if (authority != null) {
            int host = authority.indexOf('@') + 1;
            authority = authority.substring(0, host) + authority.substring(host).toLowerCase();
        }
        return join(isAbsolute() ? parts.scheme.toLowerCase() : null, authority, null, null, null);
    }

    /** The same text for equal URIs: the case of a scheme, a host or an escape makes no difference. */
    private String key() {
        char[] key = (origin() + join(null, null, isOpaque() ? parts.specific : parts.path, parts.query,
                parts.fragment)).toCharArray();
        for (int i = 0; i < key.length; i++) {
            if (i > 0 && key[i - 1] == '%' || i > 1 && key[i - 2] == '%') key[i] = Character.toUpperCase(key[i]);
        }
        return new String(key);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof URI uri && key().equals(uri.key());
    }

    @Override
    public int hashCode() {
        return key().hashCode();
    }

    /** Part by part, with an absent part before any other, and a hierarchical URI before an opaque one. */
    @Override
    public int compareTo(URI other) {
        String[] mine = sortKeys(), theirs = other.sortKeys();
        for (int i = 0; i < mine.length; i++) {
            boolean absent = mine[i] == null || theirs[i] == null;
            int order = absent ? Boolean.compare(mine[i] != null, theirs[i] != null) : mine[i].compareTo(theirs[i]);
            if (order != 0) return order;
        }
        return 0;
    }

    private String[] sortKeys() {
        UriParser plain = create(key()).parts;
        return new String[] {plain.scheme, isOpaque() ? plain.specific : null, plain.authority, plain.path, plain.query,
                plain.fragment};
    }

    public String toASCIIString() {
        return Escapes.encode(text, UriParser.ANYWHERE + "%#", false);
    }

    @Override
    public String toString() {
        return text;
    }
}
