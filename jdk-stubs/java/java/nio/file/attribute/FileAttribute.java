package java.nio.file.attribute;

/** An attribute to give a file as it is made. This library can set none so. */
public interface FileAttribute<T> {
    String name();
    T value();
}
