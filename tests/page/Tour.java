// Touches every panel of the page, with markup in all that a program controls: </script><img src=x onerror=alert(1)>
public class Tour {
    static Object sink;

    public static void main(String[] args) throws Exception {
        Thread.currentThread().setName("<b id=injected>main</b>");
        System.out.println("</script><!-- <i id=injected>printed</i> 中文");
        new Till().ring();
        System.gc();
        System.out.println("done");
        switch (args[0]) {
            case "throw" -> throw new IllegalStateException("on purpose");
            case "exit" -> System.exit(3);
            case "wait" -> Thread.sleep(600_000);
            case "long" -> {
                for (int i = 0; i < 20_000; i++) System.out.println(twice(i) + " is a line of a long run");
            }
            default -> {}
        }
    }

    static int twice(int n) {
        return n + n;
    }
}

class Till {
    synchronized void ring() {}
}
