package q;

public interface Other { void other(); }
