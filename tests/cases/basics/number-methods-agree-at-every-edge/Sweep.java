/** Folds the results and exceptions of many calls into a line for each operation. With -Dall it prints every one. */
class Sweep {
    interface Call {
        Object run() throws Throwable;
    }

    private static final boolean ALL = System.getProperty("all") != null;
    private static final java.util.Map<String, Integer> digests = new java.util.LinkedHashMap<>();

    static void add(String operation, Call call) {
        String result;
        try {
            Object value = call.run();
            result = java.util.Arrays.deepToString(new Object[] {value});
        } catch (Throwable e) {
            result = e.toString();
        }
        if (ALL) System.out.println(operation + " " + result);
        digests.put(operation, digests.getOrDefault(operation, 0) * 31 + result.hashCode());
    }

    static void print() {
        digests.forEach((operation, digest) -> System.out.println(operation + " " + digest));
    }
}
