package java.io;

/** Only a marker here: serialization needs a JDK. */
public interface Serializable {}
