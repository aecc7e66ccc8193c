package java.lang.invoke;

/** Named by the descriptors of bootstrap methods. */
public interface TypeDescriptor {}
