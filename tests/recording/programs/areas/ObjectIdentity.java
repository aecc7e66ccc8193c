public class ObjectIdentity {
    public static void main(String[] args) {
        Fork left = new Fork();
        Fork right = new Fork();
        take(left);
        take(right);
        System.out.println(same("tea", new String("tea")));
    }

    static void take(Fork fork) {
        synchronized (fork) {}
    }

    static boolean same(String a, String b) {
        return a == b;
    }
}

class Fork {}
