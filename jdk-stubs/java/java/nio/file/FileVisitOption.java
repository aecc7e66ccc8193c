package java.nio.file;

/** Has a walk go through symbolic links. */
public enum FileVisitOption { FOLLOW_LINKS }
