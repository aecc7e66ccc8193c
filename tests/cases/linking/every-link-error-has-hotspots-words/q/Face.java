package q;

public interface Face {
    int LIMIT = 1;

    void open();
    static void helper() {}
    private void secret() {}
}
