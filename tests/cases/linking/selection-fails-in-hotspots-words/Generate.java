// Writes seeded hierarchies that javac would refuse: three interfaces and a chain of three classes, each of which may
// declare m() in any way, and a class that calls m() on the lowest by every instruction and through every type.
import static jdk.internal.org.objectweb.asm.Opcodes.*;

import java.nio.file.*;
import java.util.*;
import jdk.internal.org.objectweb.asm.*;

public class Generate {
    static final int NONE = -1, PACKAGE = 0, PUBLIC_ABSTRACT = ACC_PUBLIC | ACC_ABSTRACT;
    static final int[] IN_INTERFACE = {NONE, NONE, NONE, ACC_PUBLIC, ACC_PUBLIC, ACC_PUBLIC, PUBLIC_ABSTRACT, PUBLIC_ABSTRACT,
        PUBLIC_ABSTRACT, ACC_PUBLIC | ACC_STATIC, ACC_PRIVATE};
    // None is private or static: HotSpot lets such a method hide a default one, which JVMS 5.4.6 does not.
    static final int[] IN_CLASS = {NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, ACC_PUBLIC, PUBLIC_ABSTRACT,
        PUBLIC_ABSTRACT, ACC_PROTECTED | ACC_ABSTRACT, ACC_PROTECTED, PACKAGE};
    static final String OBJECT = "java/lang/Object";

    final Random random;
    final String prefix;
    final StringBuilder shape = new StringBuilder();

    Generate(int seed) {
        random = new Random(seed * 7919L);
        prefix = "p" + seed + "/";
    }

    public static void main(String[] args) throws Exception {
        for (int seed = 0; seed < Integer.parseInt(args[0]); seed++) new Generate(seed).hierarchy();
    }

    void hierarchy() throws Exception {
        List<String> interfaces = new ArrayList<>();
        for (String name : List.of("I", "J", "K")) {
            save(name, type(name, ACC_INTERFACE | ACC_ABSTRACT, OBJECT, some(interfaces), IN_INTERFACE));
            interfaces.add(prefix + name);
        }
        save("A", type("A", ACC_ABSTRACT, OBJECT, some(interfaces), IN_CLASS));
        save("B", type("B", ACC_ABSTRACT, prefix + "A", some(interfaces), IN_CLASS));
        ClassWriter lowest = type("C", 0, prefix + "B", some(interfaces), IN_CLASS);
        for (String named : List.of("A", "B", "C", "I", "J", "K")) {
            boolean isInterface = interfaces.contains(prefix + named);
            call(lowest, "virtual" + named, isInterface ? INVOKEINTERFACE : INVOKEVIRTUAL, named, isInterface);
            if (!isInterface || direct.contains(prefix + named)) call(lowest, "special" + named, INVOKESPECIAL, named, isInterface);
        }
        call(lowest, "staticB", INVOKESTATIC, "B", false);
        call(lowest, "staticK", INVOKESTATIC, "K", true);
        lowest.visitField(ACC_PUBLIC | ACC_STATIC | ACC_FINAL, "SHAPE", "Ljava/lang/String;", null, shape.toString());
        save("C", lowest);
    }

    /** The superinterfaces of the latest type. */
    List<String> direct;

    List<String> some(List<String> all) {
        direct = new ArrayList<>(all);
        direct.removeIf(name -> random.nextInt(5) < 3);
        Collections.shuffle(direct, random);
        return direct;
    }

    ClassWriter type(String name, int flags, String parent, List<String> interfaces, int[] choices) {
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.visit(V11, ACC_PUBLIC | flags, prefix + name, null, parent, interfaces.toArray(String[]::new));
        int access = choices[random.nextInt(choices.length)];
        shape.append(" ").append(name).append(interfaces.toString().replace(prefix, ""));
        if (access != NONE) {
            shape.append("{").append(java.lang.reflect.Modifier.toString(access)).append(" m}");
            MethodVisitor method = type.visitMethod(access, "m", "()V", null, null);
            if ((access & ACC_ABSTRACT) == 0) {
                method.visitLdcInsn(name);
                method.visitFieldInsn(PUTSTATIC, "Main", "ran", "Ljava/lang/String;");
                end(method);
            }
        }
        // A default method of any name changes how HotSpot treats the others.
        if ((flags & ACC_INTERFACE) != 0 && random.nextInt(6) == 0) {
            shape.append("{other}");
            end(type.visitMethod(ACC_PUBLIC, "other" + name, "()V", null, null));
        }
        if ((flags & ACC_INTERFACE) == 0) {
            MethodVisitor constructor = type.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
            constructor.visitVarInsn(ALOAD, 0);
            constructor.visitMethodInsn(INVOKESPECIAL, parent, "<init>", "()V", false);
            end(constructor);
        }
        return type;
    }

    void call(ClassWriter type, String name, int opcode, String named, boolean isInterface) {
        MethodVisitor method = type.visitMethod(ACC_PUBLIC, name, "()V", null, null);
        if (opcode != INVOKESTATIC) method.visitVarInsn(ALOAD, 0);
        method.visitMethodInsn(opcode, prefix + named, "m", "()V", isInterface);
        end(method);
    }

    static void end(MethodVisitor method) {
        method.visitInsn(RETURN);
        method.visitMaxs(0, 0);
    }

    void save(String name, ClassWriter type) throws Exception {
        Files.write(Files.createDirectories(Path.of("out", prefix)).resolve(name + ".class"), type.toByteArray());
    }
}
