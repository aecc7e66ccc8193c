// Explanations have colors on the console, which must be told to act on their codes. Wine's only notes that it was.
public class Main {
    public static void main(String[] args) {
        System.out.println("ready");
        new 学生();
    }
}

class 学生 {}
