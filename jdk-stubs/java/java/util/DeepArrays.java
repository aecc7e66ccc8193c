package java.util;

/** Equality, hashes and text of values that may be arrays, or arrays of arrays. */
final class DeepArrays {
    private DeepArrays() {}

    static boolean equal(Object a, Object b) {
        if (a == b) return true;
        if (a == null || b == null) return false;
        if (a instanceof boolean[] x && b instanceof boolean[] y) return Arrays.equals(x, y);
        if (a instanceof byte[] x && b instanceof byte[] y) return Arrays.equals(x, y);
        if (a instanceof char[] x && b instanceof char[] y) return Arrays.equals(x, y);
        if (a instanceof short[] x && b instanceof short[] y) return Arrays.equals(x, y);
        if (a instanceof int[] x && b instanceof int[] y) return Arrays.equals(x, y);
        if (a instanceof long[] x && b instanceof long[] y) return Arrays.equals(x, y);
        if (a instanceof float[] x && b instanceof float[] y) return Arrays.equals(x, y);
        if (a instanceof double[] x && b instanceof double[] y) return Arrays.equals(x, y);
        if (!(a instanceof Object[] x && b instanceof Object[] y)) return a.equals(b);
        if (x.length != y.length) return false;
        for (int i = 0; i < x.length; i++) {
            if (!equal(x[i], y[i])) return false;
        }
        return true;
    }

    static int hash(Object value) {
        if (value instanceof boolean[] array) return Arrays.hashCode(array);
        if (value instanceof byte[] array) return Arrays.hashCode(array);
        if (value instanceof char[] array) return Arrays.hashCode(array);
        if (value instanceof short[] array) return Arrays.hashCode(array);
        if (value instanceof int[] array) return Arrays.hashCode(array);
        if (value instanceof long[] array) return Arrays.hashCode(array);
        if (value instanceof float[] array) return Arrays.hashCode(array);
        if (value instanceof double[] array) return Arrays.hashCode(array);
        if (!(value instanceof Object[] array)) return Objects.hashCode(value);
        int hash = 1;
        for (Object element : array) hash = 31 * hash + hash(element);
        return hash;
    }

    /** {@code enclosing} holds the arrays being written, so that one which contains itself ends. */
    static String text(Object value, List<Object[]> enclosing) {
        if (value instanceof boolean[] array) return Arrays.toString(array);
        if (value instanceof byte[] array) return Arrays.toString(array);
        if (value instanceof char[] array) return Arrays.toString(array);
        if (value instanceof short[] array) return Arrays.toString(array);
        if (value instanceof int[] array) return Arrays.toString(array);
        if (value instanceof long[] array) return Arrays.toString(array);
        if (value instanceof float[] array) return Arrays.toString(array);
        if (value instanceof double[] array) return Arrays.toString(array);
        if (!(value instanceof Object[] array)) return String.valueOf(value);
        if (enclosing.contains(array)) return "[...]";
        enclosing.add(array);
        StringBuilder text = new StringBuilder("[");
        for (Object element : array) text.append(text(element, enclosing)).append(", ");
        enclosing.removeLast();
        return Arrays.closed(text);
    }
}
