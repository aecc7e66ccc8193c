package java.net;

import java.util.ArrayList;

/** Removes "." and ".." from the path of a URL or URI (RFC 2396, section 5.2, step 6). */
final class Dots {
    private Dots() {}

    /** A ".." with nothing to cancel stays. Empty segments go only if asked. */
    static String remove(String path, boolean dropEmpty) {
        boolean absolute = path.startsWith("/"), folder = false;
        ArrayList<String> kept = new ArrayList<>();
        String[] segments = path.substring(absolute ? 1 : 0).split("/", -1);
        for (int i = 0; i < segments.length; i++) {
            String segment = segments[i];
            folder = true;
            if (segment.equals("..") && !kept.isEmpty() && !kept.get(kept.size() - 1).equals("..")) {
                kept.remove(kept.size() - 1);
            } else if (!segment.equals(".") && !(segment.isEmpty() && (dropEmpty || i == segments.length - 1))) {
                kept.add(segment);
                folder = false;
            }
        }
        return (absolute ? "/" : "") + String.join("/", kept) + (folder && !kept.isEmpty() ? "/" : "");
    }
}
