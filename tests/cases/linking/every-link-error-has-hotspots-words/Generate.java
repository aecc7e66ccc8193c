// Writes one class for each way in which a reference can fail to link. Each has a static method run().
import static jdk.internal.org.objectweb.asm.Opcodes.*;

import java.nio.file.*;
import java.util.*;
import java.util.function.Consumer;
import jdk.internal.org.objectweb.asm.*;

public class Generate {
    static final String OBJECT = "java/lang/Object";
    static final List<String> NAMES = new ArrayList<>();

    public static void main(String[] args) throws Exception {
        for (String owner : List.of("q/Plain", "q/Face", "q/Hidden", "q/Gone", "[I", "[Lq/Hidden;", "[Lq/Gone;")) {
            use("new " + owner, code -> code.visitTypeInsn(owner.startsWith("[") ? ANEWARRAY : NEW, owner));
            use("ldc " + owner, code -> code.visitLdcInsn(Type.getObjectType(owner)));
        }
        use("new abstract", code -> code.visitTypeInsn(NEW, "q/Base"));
        Map<String, Integer> fieldUses = new TreeMap<>(Map.of("getfield", GETFIELD, "putfield", PUTFIELD, "getstatic", GETSTATIC, "putstatic", PUTSTATIC));
        for (String member : "Plain.open Plain.shared Plain.fixed Plain.constant Plain.own Plain.local Plain.guarded Plain.inherited Plain.none Face.LIMIT".split(" ")) {
            String[] parts = member.split("\\.");
            fieldUses.forEach((name, opcode) -> use(name + " " + member, code -> {
                code.visitTypeInsn(NEW, "q/Plain");
                code.visitInsn(DUP);
                code.visitMethodInsn(INVOKESPECIAL, "q/Plain", "<init>", "()V", false);
                if (parts[0].equals("Face")) code.visitInsn(ACONST_NULL);
                if (name.startsWith("put")) code.visitInsn(ICONST_1);
                code.visitFieldInsn(opcode, "q/" + parts[0], parts[1], "I");
            }));
        }
        Map<String, Integer> calls = new TreeMap<>(Map.of("virtual", INVOKEVIRTUAL, "static", INVOKESTATIC, "interface", INVOKEINTERFACE));
        for (String member : "Plain.open Plain.shared Plain.own Plain.local Plain.guarded Plain.inherited Plain.none Plain.helper Plain.outside Face.open Face.helper Face.secret Face.none Face.notify Face.finalize Other.other".split(" ")) {
            String[] parts = member.split("\\.");
            calls.forEach((name, opcode) -> {
                // Only invokestatic may have either kind of constant.
                for (boolean isInterface : opcode == INVOKESTATIC ? List.of(false, true) : List.of(opcode == INVOKEINTERFACE)) {
                    use(name + " " + member + (isInterface ? " as interface" : ""), code -> {
                        code.visitMethodInsn(INVOKESTATIC, "q/Plain", "make", "()Ljava/lang/Object;", false);
                        if (opcode == INVOKEVIRTUAL && parts[0].equals("Plain")) code.visitTypeInsn(CHECKCAST, "q/Plain");
                        code.visitMethodInsn(opcode, "q/" + parts[0], parts[1], "()V", isInterface);
                    });
                }
            });
        }
        for (String descriptor : List.of("(I)V", "(J)V", "(D)V", "([[Ljava/lang/String;)V")) {
            use("construct " + descriptor, code -> {
                code.visitTypeInsn(NEW, "q/Plain");
                code.visitInsn(Map.of('I', ICONST_0, 'J', LCONST_0, 'D', DCONST_0, '[', ACONST_NULL).get(descriptor.charAt(1)));
                code.visitMethodInsn(INVOKESPECIAL, "q/Plain", "<init>", descriptor, false);
            });
        }
        for (String name : List.of("clone", "finalize", "length")) {
            use("array " + name, code -> {
                code.visitInsn(ICONST_1);
                code.visitIntInsn(NEWARRAY, T_INT);
                code.visitMethodInsn(INVOKEVIRTUAL, "[I", name, name.equals("clone") ? "()Ljava/lang/Object;" : "()V", false);
            });
        }
        for (String supertype : "Plain Face Hidden HiddenFace Final Sealed SealedFace Gone".split(" ")) {
            write("extends " + supertype, "q/" + supertype, null, code -> {});
            write("implements " + supertype, OBJECT, new String[] {"q/" + supertype}, code -> {});
        }
        write("overrides final", "q/Base", null, code -> {});
        Files.write(Path.of("out/uses.txt"), NAMES);
    }

    static void use(String name, Consumer<MethodVisitor> body) {
        write(name, OBJECT, null, body);
    }

    static void write(String name, String parent, String[] interfaces, Consumer<MethodVisitor> body) {
        String own = "p/Use" + NAMES.size();
        NAMES.add(name);
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.visit(V17, ACC_PUBLIC, own, null, parent, interfaces);
        MethodVisitor code = type.visitMethod(ACC_PUBLIC | ACC_STATIC, "run", "()V", null, null);
        body.accept(code);
        code.visitInsn(RETURN);
        code.visitMaxs(0, 0);
        if (parent.equals("q/Base")) type.visitMethod(ACC_PUBLIC | ACC_NATIVE, "last", "(I[J)V", null, null);
        try {
            Files.write(Files.createDirectories(Path.of("out/p")).resolveSibling(own + ".class"), type.toByteArray());
        } catch (java.io.IOException e) {
            throw new java.io.UncheckedIOException(e);
        }
    }
}
