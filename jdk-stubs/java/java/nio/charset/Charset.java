package java.nio.charset;

import java.util.Set;
import jdk.internal.vm.Text;

/** A mapping between text and bytes. There are three here, those of {@link StandardCharsets}. */
public class Charset implements Comparable<Charset> {
    private final String name;
    private final String aliases;

    /** The aliases are separated by spaces. */
    Charset(String name, String aliases) {
        this.name = name;
        this.aliases = aliases;
    }

    public static Charset defaultCharset() {
        return switch (Text.defaultEncoding) {
            case Text.ISO_8859_1 -> StandardCharsets.ISO_8859_1;
            case Text.US_ASCII -> StandardCharsets.US_ASCII;
            default -> StandardCharsets.UTF_8;
        };
    }

    public static Charset forName(String name) {
        Charset found = lookUp(name);
        if (found == null) throw new UnsupportedCharsetException(name);
        return found;
    }

    public static boolean isSupported(String name) {
        return lookUp(name) != null;
    }

    private static Charset lookUp(String name) {
        if (name == null) throw new IllegalArgumentException("Null charset name");
        if (name.equals("UTF-8")) return StandardCharsets.UTF_8;
        if (name.isEmpty()) throw new IllegalCharsetNameException(name);
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean legal = c < 128 && Character.isLetterOrDigit(c) || i > 0 && "-+:_.".indexOf(c) >= 0;
            if (!legal) throw new IllegalCharsetNameException(name);
        }
        String wanted = " " + name.toLowerCase() + " ";
        for (Charset known : new Charset[] {StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1,
                StandardCharsets.US_ASCII}) {
            if ((" " + known.name + " " + known.aliases + " ").toLowerCase().contains(wanted)) return known;
        }
        return null;
    }

    public final String name() {
        return name;
    }

    public String displayName() {
        return name;
    }

    public final Set<String> aliases() {
        return Set.of(aliases.split(" "));
    }

    public boolean canEncode() {
        return true;
    }

    public boolean contains(Charset other) {
        return other == this || this == StandardCharsets.UTF_8 || other == StandardCharsets.US_ASCII;
    }

    @Override
    public final int compareTo(Charset other) {
        return name.compareToIgnoreCase(other.name);
    }

    @Override
    public final boolean equals(Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return name.hashCode();
    }

    @Override
    public final String toString() {
        return name;
    }
}
