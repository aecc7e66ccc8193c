package java.lang;

/** Has the compiler check that a method overrides another. */
public @interface Override {}
