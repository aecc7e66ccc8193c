class Members {
    int gone;
    int hidden;
    int nowStatic;
    static int nowInstance;
    int nowFinal;
    Members() {}
    Members(long gone) {}
    void absent(int[] a, String b) {}
    void secret() {}
    void becomesStatic() {}
    static void becomesInstance() {}
}
class Base { Base() {} Base(int x) {} void sealedOff() {} void concrete() {} }
class Derived extends Base { Derived(int x) {} }
class WasClass { void run() {} static void fixed() {} }
interface WasInterface { void run(); static void fixed() {} }
class WasOpen {}
class WasUnsealed {}
interface WasUnsealedFace {}
interface Grows {}
interface Left { default void pick() {} }
interface Right {}
interface Callable { void call(); }
class Quitter implements Callable { public void call() {} }
abstract class Redeclared extends Base {}
