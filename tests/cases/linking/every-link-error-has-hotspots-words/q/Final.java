package q;

public final class Final {}
