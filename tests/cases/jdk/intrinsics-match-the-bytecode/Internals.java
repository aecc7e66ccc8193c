import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Base64;

/** Calls private methods with what their callers never pass: nulls, bad ranges, and one array twice. */
class Internals extends Trial {
    static void abuse(String className, Object receiver, String name, Class<?>... types) throws Exception {
        Method method = Class.forName(className).getDeclaredMethod(name, types);
        method.setAccessible(true);
        repeat(method.getDeclaringClass().getSimpleName() + "." + name, 150, () -> {
            Object[] arguments = new Object[types.length];
            for (int i = 0; i < types.length; i++) {
                if (types[i] == int.class) arguments[i] = oneIn(25) ? -1 : size(40);
                else if (types[i] == boolean.class) arguments[i] = oneIn(2);
                else if (oneIn(25)) arguments[i] = types[i].isInstance(arguments[0]) && oneIn(2) ? arguments[0] : null;
                else arguments[i] = Bulk.array(types[i].getComponentType(), 2 + 2 * below(60));
            }
            try {
                see(method.invoke(receiver, arguments));
            } finally {
                see(arguments);
            }
        });
    }

    static Object make(String className) throws Exception {
        Constructor<?> constructor = Class.forName(className).getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    static void run() throws Exception {
        Class<?> bytes = byte[].class, ints = int[].class, n = int.class, flag = boolean.class;
        abuse("java.lang.StringLatin1", null, "indexOf", bytes, n, bytes, n, n);
        abuse("java.lang.StringLatin1", null, "lastIndexOf", bytes, n, bytes, n, n);
        abuse("java.lang.StringLatin1", null, "regionMatchesCI", bytes, n, bytes, n, n);
        abuse("java.lang.StringLatin1", null, "inflate", bytes, n, char[].class, n, n);
        abuse("java.lang.StringUTF16", null, "compress", char[].class, n, bytes, n, n);
        abuse("java.lang.StringUTF16", null, "toBytes", char[].class, n, n);
        abuse("java.lang.StringCoding", null, "implEncodeISOArray", bytes, n, bytes, n, n);
        abuse("java.lang.String", null, "decodeUTF8_UTF16", bytes, n, n, bytes, n, flag);
        abuse("java.util.Base64$Encoder", Base64.getEncoder(), "encodeBlock", bytes, n, n, bytes, n, flag);
        abuse("java.util.Base64$Decoder", Base64.getDecoder(), "decodeBlock", bytes, n, n, bytes, n, flag, flag);
        abuse("java.math.BigInteger", null, "add", ints, ints);
        abuse("java.math.BigInteger", null, "subtract", ints, ints);
        abuse("java.math.BigInteger", null, "destructiveMulAdd", ints, n, n);
        abuse("java.math.MutableBigInteger", make("java.math.MutableBigInteger"), "mulsub", ints, ints, n, n, n);
        abuse("sun.security.provider.MD5", make("sun.security.provider.MD5"), "implCompress", bytes, n);
        abuse("sun.security.provider.SHA", make("sun.security.provider.SHA"), "implCompress", bytes, n);
        abuse("com.sun.crypto.provider.GHASH", null, "processBlocks", bytes, n, n, long[].class, long[].class);
    }
}
