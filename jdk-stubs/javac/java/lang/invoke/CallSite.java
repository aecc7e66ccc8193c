package java.lang.invoke;

/** Named by the descriptors of bootstrap methods. */
public abstract class CallSite {}
