// Touches every panel of the page, with markup in all that a program controls: </script><img src=x onerror=alert(1)>
public class Tour {
    static Cup favorite;

    public static void main(String[] args) throws Exception {
        Thread.currentThread().setName("<b id=injected>main</b>");
        String __proto__ = "</script><!-- <i id=injected>printed</i> 中文";
        System.out.println(__proto__);
        Cup cup = new Cup("tea", null);
        favorite = new Cup("cocoa", cup);
        Cup spare = new Cup("milk", null);
        int[] sizes = {3, 1, 2};
        spare = null;
        sizes[1] = cup.fill(2);
        synchronized (cup) {
            System.gc();
            System.out.println("collected");
        }
        System.out.println("done");
        switch (args[0]) {
            case "throw" -> throw new IllegalStateException("on purpose");
            case "exit" -> System.exit(3);
            case "wait" -> Thread.sleep(600_000);
            default -> {}
        }
    }
}

class Cup {
    static int made = Integer.parseInt("10");
    static long poured;

    final String drink;
    final Cup below;
    int level;

    Cup(String drink, Cup below) {
        this.drink = drink;
        this.below = below;
        made++;
    }

    int fill(int sips) {
        if (sips == 0) return level;
        level++;
        return 1 + fill(sips - 1);
    }
}
