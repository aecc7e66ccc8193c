package java.lang;

/** Allows Object.clone to copy a class's instances. */
public interface Cloneable {}
