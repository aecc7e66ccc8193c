package java.lang;

/** The superclass of records. The VM links each record's three generated methods. */
public abstract class Record {
    protected Record() {}

    public abstract boolean equals(Object other);

    public abstract int hashCode();

    public abstract String toString();
}
