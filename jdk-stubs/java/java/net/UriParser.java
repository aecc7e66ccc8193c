package java.net;

import jdk.internal.net.Escapes;

/** Splits the text of a URI into its parts, and checks the characters of each (RFC 2396, appendix A). */
final class UriParser {
    /** What each part allows, besides unreserved characters and escapes. */
    static final String IN_PATH = ":@&=+$,;/", IN_AUTHORITY = ":@&=+$,;[]", ANYWHERE = ":@&=+$,;/?[]";
    private static final String DIGITS = "0123456789";

    private final String text;
    String scheme;
    String specific;
    String authority;
    String userInfo;
    String host;
    int port = -1;
    String path;
    String query;
    String fragment;

    UriParser(String text) throws URISyntaxException {
        this.text = text;
        int end = find("#", 0, text.length()), at = 0, colon = find(":/?", 0, end);
        if (colon < end && text.charAt(colon) == ':') {
            if (colon == 0) throw new URISyntaxException(text, "Expected scheme name", 0);
            if (schemeEnd(text) < colon) {
                throw new URISyntaxException(text, "Illegal character in scheme name", schemeEnd(text));
            }
            scheme = text.substring(0, colon);
            at = colon + 1;
            if (at == end) throw new URISyntaxException(text, "Expected scheme-specific part", at);
        }
        specific = text.substring(at, end);
        if (scheme != null && text.charAt(at) != '/') checked(at, end, ANYWHERE, "opaque part");
        else parseHierarchy(at, end);
        if (end < text.length()) fragment = checked(end + 1, text.length(), ANYWHERE, "fragment");
    }

    private void parseHierarchy(int at, int end) throws URISyntaxException {
        if (text.startsWith("//", at)) {
            int begin = at + 2;
            at = find("/?", begin, end);
            if (at > begin) parseAuthority(checked(begin, at, IN_AUTHORITY, "authority"));
            else if (at == text.length()) throw new URISyntaxException(text, "Expected authority", at);
        }
        int mark = find("?", at, end);
        path = checked(at, mark, IN_PATH, "path");
        if (mark < end) query = checked(mark + 1, end, ANYWHERE, "query");
    }

    /** An authority that does not have the form [user@]host[:port] is a registry's name, with none of those parts. */
    private void parseAuthority(String whole) {
        authority = whole;
        int at = whole.indexOf('@'), colon = whole.indexOf(':', Math.max(at, whole.indexOf(']')) + 1);
        String name = whole.substring(at + 1, colon < 0 ? whole.length() : colon),
                digits = colon < 0 ? "" : whole.substring(colon + 1);
        if (!isHost(name) || digits.length() > 9 || !consistsOf(digits, DIGITS)) return;
        userInfo = at < 0 ? null : whole.substring(0, at);
        host = name;
        if (!digits.isEmpty()) port = Integer.parseInt(digits);
    }

    private static boolean isHost(String name) {
        if (name.startsWith("[")) return name.endsWith("]");
        String[] labels = (name.endsWith(".") ? name.substring(0, name.length() - 1) : name).split("\\.", -1);
        boolean numeric = labels.length == 4;
        for (String label : labels) {
            if (label.isEmpty() || label.startsWith("-") || label.endsWith("-")) return false;
            if (!consistsOf(label.toLowerCase(), DIGITS + "abcdefghijklmnopqrstuvwxyz-")) return false;
            numeric &= consistsOf(label, DIGITS) && label.length() <= 3 && Integer.parseInt(label) < 256;
        }
        return numeric || labels.length == 1 || schemeEnd(labels[labels.length - 1]) > 0;
    }

    private static boolean consistsOf(String text, String legal) {
        for (int i = 0; i < text.length(); i++) {
            if (legal.indexOf(text.charAt(i)) < 0) return false;
        }
        return true;
    }

    /** The length of the longest start of the text that could be a scheme. */
    static int schemeEnd(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean letter = c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z';
            if (!letter && (i == 0 || "0123456789+-.".indexOf(c) < 0)) return i;
        }
        return text.length();
    }

    private int find(String stops, int at, int end) {
        while (at < end && stops.indexOf(text.charAt(at)) < 0) at++;
        return at;
    }

    private String checked(int begin, int end, String legal, String part) throws URISyntaxException {
        for (int i = begin; i < end; i++) {
            char c = text.charAt(i);
            if (c == '%') {
                if (!Escapes.isEscape(text, i)) throw new URISyntaxException(text, "Malformed escape pair", i);
            } else if (!Escapes.isUnreserved(c) && legal.indexOf(c) < 0 && !Escapes.isOther(c)) {
                throw new URISyntaxException(text, "Illegal character in " + part, i);
            }
        }
        return text.substring(begin, end);
    }
}
