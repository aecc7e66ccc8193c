package java.lang;

/** Has the compiler check that an interface has one abstract method. */
public @interface FunctionalInterface {}
