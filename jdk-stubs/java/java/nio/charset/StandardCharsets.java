package java.nio.charset;

/** The charsets of this library. */
public final class StandardCharsets {
    public static final Charset UTF_8 = new Charset("UTF-8", "UTF8 unicode-1-1-utf-8");
    public static final Charset ISO_8859_1 = new Charset("ISO-8859-1",
            "iso-ir-100 ISO_8859-1 latin1 l1 IBM819 cp819 csISOLatin1 819 IBM-819 ISO8859_1 ISO_8859-1:1987 ISO_8859_1 8859_1 ISO8859-1");
    public static final Charset US_ASCII = new Charset("US-ASCII",
            "iso-ir-6 ANSI_X3.4-1986 ISO_646.irv:1991 ASCII ISO646-US us IBM367 cp367 csASCII 646 iso_646.irv:1983 ANSI_X3.4-1968 ascii7");

    private StandardCharsets() {}
}
