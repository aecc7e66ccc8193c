package jdk.internal.loader;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashSet;
import jdk.internal.vm.Host;

/**
 * The folders and jars that a loader searches, in order.
 *
 * <p>Each is opened when a search first reaches it. The Class-Path of a jar's manifest is then spliced in behind it.
 */
public final class ClassPath {
    private Location first;
    private Location last;
    /** The real paths opened so far, so that jars may name each other. Made when a manifest first names any. */
    private HashSet<String> opened;
    private boolean closed;

    /** The entries between colons, or on Windows semicolons. An empty one is the current folder. */
    public static ClassPath parse(String entries) {
        ClassPath path = new ClassPath();
        char separator = Host.listSeparator();
        int begin = 0;
        for (int end; (end = entries.indexOf(separator, begin)) >= 0; begin = end + 1) {
            path.addFile(entries.substring(begin, end));
        }
        path.addFile(entries.substring(begin));
        return path;
    }

    /** Adds a folder or a jar, whichever the path turns out to name. */
    public void addFile(String path) {
        add(new Location(path.isEmpty() ? "." : path, null, true));
    }

    /** Adds a folder if the URL ends in a slash, else a jar. */
    public void addUrl(URL url) {
        if (url != null) add(new Location(null, url, true));
    }

    private synchronized void add(Location location) {
        if (closed) return;
        if (first == null) first = location;
        else last.next = location;
        last = location;
    }

    public boolean isEmpty() {
        return first == null;
    }

    /** The location after this one, or the first after null, opened. It is null at the end. */
    public synchronized Location after(Location previous) {
        if (closed) return null;
        Location location = previous == null ? first : previous.next;
        if (location != null && !location.isTried()) open(location);
        return location;
    }

    private void open(Location location) {
        String references = location.open(opened);
        if (references == null) return;
        if (opened == null) {
            opened = new HashSet<>();
            for (Location seen = first; seen != location.next; seen = seen.next) opened.add(seen.realPath());
        }
        Location previous = location;
        for (String reference : references.trim().split("\\s+")) {
            try {
                URL url = new URL(location.url(), reference);
                if (!url.getProtocol().equals("file")) continue;
                Location named = new Location(null, url, false);
                named.next = previous.next;
                previous.next = named;
                if (last == previous) last = named;
                previous = named;
            } catch (MalformedURLException invalid) {
                // The JAR specification has an invalid entry ignored, as a missing one is.
            }
        }
    }

    public URL findResource(String name) {
        for (Location location = after(null); location != null; location = after(location)) {
            URL found = location.findResource(name);
            if (found != null) return found;
        }
        return null;
    }

    public ArrayList<URL> findResources(String name) {
        ArrayList<URL> all = new ArrayList<>();
        for (Location location = after(null); location != null; location = after(location)) {
            URL found = location.findResource(name);
            if (found != null) all.add(found);
        }
        return all;
    }

    /** What was added, without what manifests named. */
    public synchronized URL[] urls() {
        ArrayList<URL> urls = new ArrayList<>();
        for (Location location = first; location != null; location = location.next) {
            if (location.listed) urls.add(location.url());
        }
        return urls.toArray(new URL[0]);
    }

    public synchronized void close() throws IOException {
        closed = true;
        for (Location location = first; location != null; location = location.next) location.close();
    }
}
