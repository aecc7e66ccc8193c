package java.nio.file;

/** Has an operation take a symbolic link itself, and not what it leads to. */
public enum LinkOption implements OpenOption, CopyOption { NOFOLLOW_LINKS }
