import static org.objectweb.asm.Opcodes.*;

import java.nio.file.Files;
import java.nio.file.Path;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;

public class Generate {
    static final ClassWriter SUB = new ClassWriter(ClassWriter.COMPUTE_MAXS);

    static void caller(String name, String parameter, int opcode, String callee) {
        MethodVisitor code = SUB.visitMethod(ACC_PUBLIC | ACC_STATIC, name, "(L" + parameter + ";)I", null, null);
        code.visitVarInsn(ALOAD, 0);
        code.visitMethodInsn(opcode, "Sub", callee, opcode == INVOKESTATIC ? "(LSub;)I" : "()I", true);
        code.visitInsn(IRETURN);
        code.visitMaxs(0, 0);
    }

    public static void main(String[] args) throws Exception {
        SUB.visit(V11, ACC_INTERFACE | ACC_ABSTRACT, "Sub", null, "java/lang/Object", new String[] {"Base"});
        MethodVisitor own = SUB.visitMethod(ACC_PRIVATE, "own", "()I", null, null);
        own.visitInsn(ICONST_2);
        own.visitInsn(IRETURN);
        own.visitMaxs(0, 0);
        caller("callInherited", "java/lang/Object", INVOKEINTERFACE, "inherited");
        caller("callPrivate", "java/lang/Object", INVOKEINTERFACE, "own");
        caller("callHashCode", "java/lang/Object", INVOKEINTERFACE, "hashCode");
        caller("callSpecial", "java/lang/Object", INVOKESTATIC, "special");
        caller("special", "Sub", INVOKESPECIAL, "own");
        Files.write(Path.of("out/Sub.class"), SUB.toByteArray());
    }
}
