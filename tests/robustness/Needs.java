/** Uses a part of the JDK that the embedded library lacks. */
public class Needs {
    public static void main(String[] args) throws Exception {
        System.out.println(switch (args[0]) {
            case "class" -> java.time.Duration.ZERO;
            case "method" -> "text".describeConstable();
            case "field" -> java.util.Locale.FRANCE;
            default -> Class.forName("OwnClass");
        });
    }
}

class NeedsSuperclass extends java.util.TimerTask {
    public static void main(String[] args) {}

    public void run() {}
}

class NeedsToVerify {
    public static void main(String[] args) throws Exception {
        throw new java.sql.SQLException();
    }
}
