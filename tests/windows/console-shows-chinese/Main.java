// Chinese text can be typed at the console, and is shown there.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        System.out.println("你好 " + args[0]);
        System.err.println("错误");
        for (byte piece : "逐字节".getBytes()) System.out.write(piece);
        System.out.println(" ready");
        System.out.println(new Scanner(System.in).nextLine().equals("张三"));
    }
}
