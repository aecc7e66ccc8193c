// demitasse --explain -cp out Lookalikes
// Each of these resembles a trap, and is none: an array for a plain parameter, a static block that builds on what a
// constructor stored, a constructor that makes an object of its superclass, and a class that only a stack map names.
public class Lookalikes {
    public static void main(String[] args) {
        Unseen unseen = null;
        if (args.length > 0) return;
        plain(new int[] {1, 2});
        many(args.length > 0 ? 1 : 2, 3, 4);
        String made = new StringBuilder("ristr").append("etto").toString();
        made.intern();
        made.intern();
        Runnable action = new Runnable() { public void run() {} };
        new Tally();
        new Leaf().describe();
    }

    static void plain(int[] values) {}

    static void many(int... values) {}
}

class Unseen {}

class Tally {
    static int made;
    static Tally first = new Tally();

    static { made += 10; }

    Tally() { made++; }
}

class Branch {
    Branch(Branch other) {
        if (other != null) other.describe();
    }

    void describe() {}
}

class Leaf extends Branch {
    int size = 3;

    Leaf() {
        super(null);
        new Branch(this);
        size = 4;
    }

    @Override
    void describe() { System.out.println(size); }
}
