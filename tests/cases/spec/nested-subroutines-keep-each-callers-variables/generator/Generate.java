import java.nio.file.*;
import org.objectweb.asm.*;

/** Writes Nested.run(choices): a bit for each level says whether it keeps an object or a number over its call. */
public class Generate implements Opcodes {
    static final int DEPTH = 12, CHOICES = 0, SUM = 1;

    public static void main(String[] args) throws Exception {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(V1_4, ACC_PUBLIC | ACC_SUPER, "Nested", null, "java/lang/Object", null);
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC | ACC_STATIC, "run", "(I)I", null, null);
        code.visitInsn(ICONST_0);
        code.visitVarInsn(ISTORE, SUM);
        for (int level = 0; level <= DEPTH; level++) {
            int address = 2 + 2 * level, kept = address + 1;
            Label next = new Label();
            if (level > 0) code.visitVarInsn(ASTORE, address);
            if (level < DEPTH) {
                callKeeping(code, level, kept, next);
            } else {
                code.visitMethodInsn(INVOKESTATIC, "Main", "churn", "()V", false);
            }
            if (level > 0) {
                code.visitVarInsn(RET, address);
            } else {
                code.visitVarInsn(ILOAD, SUM);
                code.visitInsn(IRETURN);
            }
            code.visitLabel(next);
        }
        code.visitMaxs(2, 4 + 2 * DEPTH);
        Files.write(Path.of("out/Nested.class"), writer.toByteArray());
    }

    static void callKeeping(MethodVisitor code, int level, int kept, Label subroutine) {
        Label number = new Label(), add = new Label();
        code.visitVarInsn(ILOAD, CHOICES);
        code.visitIntInsn(SIPUSH, 1 << level);
        code.visitInsn(IAND);
        code.visitJumpInsn(IFEQ, number);

        code.visitIntInsn(SIPUSH, 1000 + level);
        code.visitMethodInsn(INVOKESTATIC, "Main", "box", "(I)Ljava/lang/Object;", false);
        code.visitVarInsn(ASTORE, kept);
        code.visitJumpInsn(JSR, subroutine);
        code.visitVarInsn(ALOAD, kept);
        code.visitMethodInsn(INVOKESTATIC, "Main", "unbox", "(Ljava/lang/Object;)I", false);
        code.visitJumpInsn(GOTO, add);

        code.visitLabel(number);
        code.visitIntInsn(SIPUSH, level);
        code.visitVarInsn(ISTORE, kept);
        code.visitJumpInsn(JSR, subroutine);
        code.visitVarInsn(ILOAD, kept);

        code.visitLabel(add);
        code.visitVarInsn(ILOAD, SUM);
        code.visitInsn(IADD);
        code.visitVarInsn(ISTORE, SUM);
    }
}
