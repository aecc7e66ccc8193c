package java.lang;

/** Silences the named warnings. */
public @interface SuppressWarnings {
    String[] value();
}
