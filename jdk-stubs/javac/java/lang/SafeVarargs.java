package java.lang;

/** Promises that a method does not pollute its generic varargs array. */
public @interface SafeVarargs {}
