class Members {
    private int hidden;
    static int nowStatic;
    int nowInstance;
    final int nowFinal = Integer.parseInt("1");
    private void secret() {}
    static void becomesStatic() {}
    void becomesInstance() {}
}
class Base { Base() {} Base(int x) {} final void sealedOff() {} void concrete() {} }
class Derived extends Base {}
interface WasClass { void run(); static void fixed() {} }
class WasInterface { void run() {} static void fixed() {} }
final class WasOpen {}
sealed class WasUnsealed { static final class Only extends WasUnsealed {} }
sealed interface WasUnsealedFace { final class Only implements WasUnsealedFace {} }
interface Grows { long added(char c); default long use() { return added('c'); } }
interface Right { default void pick() {} }
class Quitter { public void call() {} }
abstract class Redeclared extends Base { abstract void concrete(); }
