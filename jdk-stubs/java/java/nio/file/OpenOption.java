package java.nio.file;

/** Says how a file is opened. */
public interface OpenOption {}
