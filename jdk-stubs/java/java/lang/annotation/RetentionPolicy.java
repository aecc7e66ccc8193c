package java.lang.annotation;

/** How long an annotation is kept: in the source, in the class file, or for reflection to find. */
public enum RetentionPolicy { SOURCE, CLASS, RUNTIME }
