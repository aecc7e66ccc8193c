package java.io;

/** Chooses among the files of a folder. */
@FunctionalInterface
public interface FileFilter {
    boolean accept(File file);
}
