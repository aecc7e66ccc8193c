public final class Prices {
    public int of(String item) {
        if (item.isEmpty()) throw new IllegalArgumentException();
        return isOnSale(item) ? item.length() / 2 : item.length();
    }

    public boolean isOnSale(String item) {
        return item.startsWith("old");
    }
}
