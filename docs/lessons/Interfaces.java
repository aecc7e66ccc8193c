public class Interfaces {
    public static void main(String[] args) {
        new Mug();
        System.out.println(Plain.NAME);
    }

    static String say(String name) {
        System.out.println(name + "'s field is set");
        return name;
    }
}

interface Plain {
    String NAME = Interfaces.say("Plain");
}

interface WithDefault {
    String NAME = Interfaces.say("WithDefault");

    default void fill() {}
}

class Mug implements Plain, WithDefault {}
