// Concatenation of many pieces, of both codings and of extreme values; the methods of records with
// no, many and unusual components.
public class Main {
    record Empty() {}
    record Größe(String 名前) {}
    record All(boolean z, byte b, short s, char c, int i, long j, float f, double d, String text, Object any, All next) {}

    record Noisy(String name) {
        public String toString() {
            System.out.println("toString " + name);
            return name.isEmpty() ? null : name;
        }

        public boolean equals(Object other) {
            System.out.println("equals " + name);
            return true;
        }
    }

    record Both(Noisy first, Noisy second) {}

    static String many(int i, long l, char c, String s, boolean z) {
        return "" + i + "0" + l + "1" + c + "2" + s + "3" + z + "4" + i + "5" + l + "6" + c + "7" + s + "8" + z + "9" +
                i + "10" + l + "11" + c + "12" + s + "13" + z + "14" + i + "15" + l + "16" + c + "17" + s + "18" + z
                + "19" + i + "20" + l + "21" + c + "22" + s + "23" + z + "24" + i + "25" + l + "26" + c + "27" + s +
                "28" + z + "29" + i + "30" + l + "31" + c + "32" + s + "33" + z + "34" + i + "35" + l + "36" + c +
                "37" + s + "38" + z + "39" + i + "40" + l + "41" + c + "42" + s + "43" + z + "44";
    }

    static All all(float f, double d) { return new All(true, (byte) -1, (short) -2, 'é', -3, -4L << 32, f, d, null, 7, null); }

    public static void main(String[] args) {
        System.out.println(many(Integer.MIN_VALUE, Long.MIN_VALUE, 'ÿ', null, true));
        System.out.println(many(0, 1_000_000_000_000L, 'Ā', "é€", false));
        String empty = "";
        String word = "word";
        char last = 'ÿ';
        System.out.println((empty + word == word) + " " + (word + last).equals("wordÿ") + " " + (empty + empty).length());
        System.out.println(("\u0001" + word + "\u0002\0\ud800" + last).hashCode());
        System.out.println(new Noisy("a") + " " + 1.5f + new Noisy("") + -0.0);

        record Local(int x) {}
        System.out.println(new Empty() + " " + new Empty().hashCode() + " " + new Empty().equals(new Empty()));
        System.out.println(new Größe("値") + " " + new Local(1) + new Local(1).equals(null) + new Local(1).equals(new Empty()));
        System.out.println(all(0.5f, -2) + " " + all(0.5f, -2).hashCode());
        System.out.println(all(Float.NaN, Double.NaN).equals(all(Float.NaN, Double.NaN)) + " " + all(0, 0.0).equals(all(0, -0.0)));
        Both both = new Both(new Noisy("first"), new Noisy("second"));
        System.out.println(both + " " + both.equals(new Both(new Noisy("x"), new Noisy("y"))));
    }
}
