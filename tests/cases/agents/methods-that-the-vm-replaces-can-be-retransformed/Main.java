// A VM may do the work of a library method in its own way. Once an agent has changed that method, at load or later, its
// new code runs. The agent comes from the jar's Launcher-Agent-Class, and its helper from Boot-Class-Path.
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.Base64;
import org.objectweb.asm.*;

public class Main implements ClassFileTransformer {
    static Instrumentation instrumentation;

    public static void agentmain(String options, Instrumentation given) { instrumentation = given; }

    /** Has some methods tell `Tally` that they have been entered. */
    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] bytes) {
        String wanted = switch (name) {
            case "java/util/Arrays" -> "fill([SS)V";
            case "java/lang/Long" -> "reverseBytes(J)J";
            case "java/util/Base64$Encoder" -> "encode0([BII[B)I";
            default -> null;
        };
        if (wanted == null) return null;
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(bytes).accept(new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String method, String descriptor, String signature, String[] thrown) {
                MethodVisitor next = super.visitMethod(access, method, descriptor, signature, thrown);
                return !wanted.equals(method + descriptor) ? next : new MethodVisitor(Opcodes.ASM9, next) {
                    @Override
                    public void visitCode() { super.visitMethodInsn(Opcodes.INVOKESTATIC, "Tally", "count", "()V", false); }
                };
            }
        }, 0);
        return writer.toByteArray();
    }

    static int counted(Runnable call) {
        int before = Tally.calls;
        for (int i = 0; i < 20_000; i++) call.run();
        return Tally.calls - before;
    }

    public static void main(String[] args) throws Exception {
        short[] shorts = new short[64];
        Runnable fill = () -> Arrays.fill(shorts, (short) 7), reverse = () -> Long.reverseBytes(shorts[0]);
        System.out.println("Tally's loader: " + Tally.class.getClassLoader());
        System.out.println("before: " + counted(fill) + " " + counted(reverse));

        Main transformer = new Main();
        instrumentation.addTransformer(transformer, true);
        instrumentation.retransformClasses(Arrays.class, Long.class);
        System.out.println("changed: " + counted(fill) + " " + counted(reverse));
        System.out.println("changed at load: " + counted(() -> Base64.getEncoder().encode(new byte[48])));

        instrumentation.removeTransformer(transformer);
        instrumentation.retransformClasses(Arrays.class, Long.class, Base64.Encoder.class);
        System.out.println("restored: " + counted(fill) + " " + counted(reverse) + " " + counted(() -> Base64.getEncoder().encode(new byte[48])));
    }
}
