package java.util;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ConcurrentHashMap;

/** Settings by name, with defaults. It iterates as a ConcurrentHashMap does, like the JDK's. */
public class Properties extends Hashtable<Object, Object> {
    protected volatile Properties defaults;

    public Properties() {
        this(8);
    }

    public Properties(int capacity) {
        super(new ConcurrentHashMap<>(capacity), true);
    }

    public Properties(Properties defaults) {
        this();
        this.defaults = defaults;
    }

    public String getProperty(String key) {
        return map.get(key) instanceof String value ? value : defaults == null ? null : defaults.getProperty(key);
    }

    public String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value == null ? fallback : value;
    }

    public Object setProperty(String key, String value) {
        return put(key, value);
    }

    public Set<String> stringPropertyNames() {
        HashSet<String> names = new HashSet<>();
        if (defaults != null) names.addAll(defaults.stringPropertyNames());
        for (Map.Entry<Object, Object> entry : entrySet()) {
            if (entry.getKey() instanceof String name && entry.getValue() instanceof String) names.add(name);
        }
        return Collections.unmodifiableSet(names);
    }

    public Enumeration<?> propertyNames() {
        return withDefaults(new Hashtable<>()).keys();
    }

    /** Puts the defaults into a map, and then these settings. */
    private <M extends Map<String, Object>> M withDefaults(M all) {
        if (defaults != null) defaults.withDefaults(all);
        for (Map.Entry<Object, Object> entry : entrySet()) all.put((String) entry.getKey(), entry.getValue());
        return all;
    }

    public void load(InputStream in) throws IOException {
        load(new InputStreamReader(Objects.requireNonNull(in, "inStream parameter is null"),
                StandardCharsets.ISO_8859_1));
    }

    public synchronized void load(Reader in) throws IOException {
        BufferedReader lines = new BufferedReader(Objects.requireNonNull(in, "reader parameter is null"));
        StringBuilder entry = new StringBuilder();
        for (String line; (line = lines.readLine()) != null; ) {
            line = line.substring(skipBlanks(line, 0));
            if (entry.length() == 0 && (line.startsWith("#") || line.startsWith("!"))) continue;
            int backslashes = 0;
            while (line.startsWith("\\", line.length() - 1 - backslashes)) backslashes++;
            entry.append(line, 0, line.length() - backslashes % 2);
            if (backslashes % 2 == 0) take(entry);
        }
        take(entry);
    }

    /** Stores the key and value of a logical line, and empties it. */
    private void take(StringBuilder entry) {
        if (entry.length() == 0) return;
        String line = entry.toString();
        entry.setLength(0);
        int keyEnd = 0;
        while (keyEnd < line.length() && "=: \t\f".indexOf(line.charAt(keyEnd)) < 0) {
            keyEnd += line.charAt(keyEnd) == '\\' ? 2 : 1;
        }
        int value = skipBlanks(line, keyEnd);
        if (line.startsWith("=", value) || line.startsWith(":", value)) value = skipBlanks(line, value + 1);
        put(unescape(line.substring(0, keyEnd)), unescape(line.substring(value)));
    }

    private static int skipBlanks(String line, int at) {
        while (at < line.length() && " \t\f".indexOf(line.charAt(at)) >= 0) at++;
        return at;
    }

    private static String unescape(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\\') {
                c = text.charAt(++i);
                if (c == 'u') {
                    c = hexadecimal(text, i + 1);
                    i += 4;
                } else if ("tnrf".indexOf(c) >= 0) {
                    c = "\t\n\r\f".charAt("tnrf".indexOf(c));
                }
            }
            plain.append(c);
        }
        return plain.toString();
    }

    private static char hexadecimal(String text, int at) {
        int value = 0;
        for (int i = at; i < at + 4; i++) {
            int digit = i < text.length() && text.charAt(i) < 128 ? Character.digit(text.charAt(i), 16) : -1;
            if (digit < 0) throw new IllegalArgumentException("Malformed \\uxxxx encoding.");
            value = value << 4 | digit;
        }
        return (char) value;
    }

    public void store(Writer out, String comments) throws IOException {
        PropertiesWriter.write(this, comments, out, false);
    }

    public void store(OutputStream out, String comments) throws IOException {
        PropertiesWriter.write(this, comments, new OutputStreamWriter(out, StandardCharsets.ISO_8859_1), true);
    }

    public void list(PrintStream out) {
        for (String line : listing()) out.println(line);
    }

    public void list(PrintWriter out) {
        for (String line : listing()) out.println(line);
    }

    private List<String> listing() {
        ArrayList<String> lines = new ArrayList<>(List.of("-- listing properties --"));
        for (Map.Entry<String, Object> entry : withDefaults(new HashMap<>()).entrySet()) {
            String value = (String) entry.getValue();
            lines.add(entry.getKey() + "=" + (value.length() > 40 ? value.substring(0, 37) + "..." : value));
        }
        return lines;
    }

    /** Like {@code getProperty}, it takes no lock. */
    @Override
    public Object get(Object key) {
        return map.get(key);
    }

    @Override
    Map<Object, Object> copyOf(Map<Object, Object> entries) {
        return new ConcurrentHashMap<>(entries);
    }
}
