package java.lang;

/** A source of chars for a Scanner. Its one method needs a CharBuffer, so in this library only a Reader is one. */
public interface Readable {}
