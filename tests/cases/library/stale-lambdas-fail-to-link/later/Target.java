// What these classes became after Main was compiled.
class Target {
    static void unchanged() {}
    private static void hidden() {}
    void moved() {}
}

abstract class Action { abstract void act(); }
