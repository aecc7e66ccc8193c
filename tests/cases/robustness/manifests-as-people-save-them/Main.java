// A manifest may end its lines in any way and name a class in any script. One that java refuses is refused.
public class Main {
    public static void main(String[] args) {
        System.out.println("ran");
    }
}

class 主类 extends Main {}
