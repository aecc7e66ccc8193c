// Annotations with their meta-annotations, generic signatures, parameters and proxies look as they do on a JDK.
import java.io.IOException;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.Callable;

public class Main {
    @Retention(RetentionPolicy.RUNTIME) @interface Every {
        boolean z(); byte b(); char c(); short s(); int i(); long j(); float[] f(); double[] d();
        String text(); Class<?>[] types(); Thread.State state(); Tag[] tags();
    }
    @Retention(RetentionPolicy.RUNTIME) @Inherited @Documented @Target(ElementType.TYPE) public @interface Table { String name() default "none"; int[] keys() default {1, 2}; }
    @Retention(RetentionPolicy.RUNTIME) @Inherited @Repeatable(Tags.class) @interface Tag { String value(); }
    @Retention(RetentionPolicy.RUNTIME) @Inherited @interface Tags { Tag[] value(); }
    @interface NotKept {}

    @Table(keys = 7) @Tag("a") @Tag("b") @NotKept @Deprecated(since = "9")
    static abstract class Store<K extends Number & Comparable<K>, V> extends ArrayList<V[]> implements Comparable<Store<K, ?>> {
        @Every(z = true, b = -1, c = '\'', s = 2, i = 3, j = 4, f = {1.5f, Float.NaN, -1 / 0f}, d = {1e100, 1 / 0.0}, text = "\"q'\\\n\u00e9",
                types = {int[][].class, Map.Entry.class, void.class}, state = Thread.State.NEW, tags = {@Tag("x")})
        protected Map<? super K, List<? extends V[]>>[] index;
        Store<K, V>.Row<V> row;
        Store<Integer, int[]>.Plain plain;
        Map.Entry<?, ?> entry;

        class Row<T extends V> { Row(@Tag("cell") T cell, List<K> keys) {} }
        class Plain {}

        @SafeVarargs public final <E extends Exception, T> List<T> put(@Tag("key") final K key, int n, T... more) throws E, IOException { return null; }
        <L> Object local() { class Local { L held; K outer; } return new Local(); }
    }
    @Tag("own") static class Shop extends Store<Integer, String> { public int compareTo(Store<Integer, ?> other) { return 0; } }
    enum Size { S(1); Size(@Tag("n") int n) {} }
    record Pair<A>(@Tag("first") A first, List<int[]> rest) {}

    public interface Account {
        long deposit(long cents, double fee, char unit, boolean urgent, int[] notes);
        void close() throws IOException;
        default String describe(int n) { return "balance " + deposit(n, 0, 'E', false, null); }
    }
    public interface Closer { void close(); }
    interface Hidden { int secret(); String[] all(); }
    interface Clash { long secret(); }
    sealed interface Sealed { record Only() implements Sealed {} }

    static void show(Object... parts) { System.out.println(Arrays.deepToString(parts)); }
    static Object proxy(InvocationHandler handler, Class<?>... types) { return Proxy.newProxyInstance(Main.class.getClassLoader(), types, handler); }

    static void attempt(Callable<?> body) {
        try { show(body.call()); } catch (Exception e) {
            show(e instanceof NullPointerException || e instanceof ClassCastException ? e.getClass() : e, e.getCause());
        }
    }

    static String shape(Type type) {
        if (type instanceof ParameterizedType p) return "P(" + p.getRawType() + " in " + p.getOwnerType() + Arrays.stream(p.getActualTypeArguments()).map(Main::shape).toList() + ")";
        if (type instanceof GenericArrayType a) return "A(" + shape(a.getGenericComponentType()) + ")";
        if (type instanceof WildcardType w) return "W" + Arrays.toString(w.getUpperBounds()) + Arrays.toString(w.getLowerBounds());
        if (type instanceof TypeVariable<?> v) return "V(" + v + " of " + v.getGenericDeclaration() + Arrays.toString(v.getBounds()) + ")";
        return String.valueOf(type);
    }

    public static void main(String[] args) throws Exception {
        for (AnnotatedElement element : List.of(Store.class, Shop.class, Table.class, Runnable.class, Deprecated.class, int[].class, Main.class.getPackage())) {
            show(element, element.getAnnotations(), element.getDeclaredAnnotations().length, element.getAnnotationsByType(Tag.class),
                    element.getDeclaredAnnotationsByType(Tag.class).length, element.getAnnotation(Tag.class), element.isAnnotationPresent(Table.class));
        }
        Every every = Store.class.getDeclaredField("index").getAnnotation(Every.class);
        every.f()[0] = 0;
        show(every, every.annotationType(), every.equals(Store.class.getDeclaredField("index").getAnnotations()[0]), every.equals("x"));
        Table table = Shop.class.getAnnotation(Table.class);
        Table own = new Table() {
            public String name() { return "none"; }
            public int[] keys() { return new int[] {7}; }
            public Class<Table> annotationType() { return Table.class; }
        };
        show(table.hashCode(), every.tags()[0].hashCode(), table.equals(own), table == Store.class.getAnnotation(Table.class),
                Proxy.isProxyClass(table.getClass()), Table.class.getMethod("keys").getDefaultValue(), Tag.class.getMethod("value").getDefaultValue());

        for (Class<?> type : List.of(Store.class, Shop.class, Store[][].class, Table.class, Size.class, Pair.class, Account.class, int.class, Store.Row.class)) {
            show(type.toGenericString(), shape(type.getGenericSuperclass()), type.getGenericInterfaces(), type.getTypeParameters(), type.getRecordComponents());
        }
        for (Field field : Store.class.getDeclaredFields()) show(field.toGenericString(), shape(field.getGenericType()));
        for (String name : List.of("held", "outer")) show(shape(new Shop().local().getClass().getDeclaredField(name).getGenericType()));
        Type row = Store.class.getDeclaredField("row").getGenericType(), again = Store.class.getDeclaredField("row").getGenericType();
        show(row.equals(again), row.hashCode() == again.hashCode(), Store.class.getTypeParameters()[0].equals(Store.class.getTypeParameters()[1]));
        Method put = Store.class.getMethod("put", Number.class, int.class, Object[].class);
        for (Executable code : List.of(put, Store.Row.class.getDeclaredConstructors()[0], Size.class.getDeclaredConstructors()[0], Pair.class.getDeclaredConstructors()[0])) {
            show(code.toGenericString(), code.getGenericExceptionTypes(), code.getAnnotations(), code.getParameterAnnotations(), code.getParameters());
            for (Parameter p : code.getParameters()) show(p.getName(), p.isNamePresent(), p.isVarArgs(), p.getParameterizedType(), p.getAnnotation(Tag.class));
        }
        for (RecordComponent part : Pair.class.getRecordComponents()) show(part.getGenericType(), part.getAnnotations(), part.getAccessor().invoke(new Pair<>(1, null)));
        show(String.class.getPackage(), String.class.getPackage() == Object.class.getPackage(), int[].class.getPackage(), shape(put.getGenericReturnType()));

        InvocationHandler bank = (self, method, values) -> {
            show(method.getDeclaringClass().getSimpleName(), method.getName(), values == null ? null : values.length);
            if (method.isDefault()) return InvocationHandler.invokeDefault(self, method, values);
            return switch (method.getName()) {
                case "deposit" -> (Long) values[0] + (long) (double) (Double) values[1] + (Character) values[2];
                case "toString" -> "an account";
                case "hashCode" -> 17;
                default -> throw new IOException("refused");
            };
        };
        Account account = (Account) proxy(bank, Account.class, Runnable.class);
        show(account.deposit(1L << 35, 2.5, 'E', true, new int[1]), account.describe(3), account.toString(), account.hashCode());
        attempt(() -> { account.close(); return null; });
        attempt(() -> { ((Runnable) account).run(); return null; });
        attempt(() -> { ((Account) proxy(bank, Account.class, Closer.class)).close(); return null; });
        for (Object answer : new Object[] {null, 5L, 5}) attempt(() -> ((Hidden) proxy((p, m, v) -> answer, Hidden.class)).secret());
        attempt(() -> ((Hidden) proxy((p, m, v) -> new String[] {"x"}, Hidden.class)).all());
        attempt(() -> proxy(bank, String.class));
        attempt(() -> proxy(bank, Closer.class, Closer.class));
        attempt(() -> proxy(bank, Hidden.class, Clash.class));
        attempt(() -> proxy(bank, Sealed.class));
        attempt(() -> Proxy.newProxyInstance(null, new Class<?>[] {Closer.class}, bank));
        attempt(() -> Proxy.getInvocationHandler("x"));
        for (Class<?> type : List.of(account.getClass(), proxy(bank, Hidden.class).getClass())) {
            show(type.toGenericString().replaceAll("[0-9]", ""), type.getSuperclass(), type.getInterfaces(), type.getClassLoader() == Main.class.getClassLoader());
        }
        Object twin = account.getClass().getConstructor(InvocationHandler.class).newInstance(bank);
        show(twin.getClass() == proxy(bank, Account.class, Runnable.class).getClass(), Proxy.getInvocationHandler(twin) == bank, Proxy.isProxyClass(Proxy.class));
    }
}
