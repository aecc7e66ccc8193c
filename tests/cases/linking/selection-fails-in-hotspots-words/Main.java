// Resolution and selection (JVMS 5.4.3.3, 5.4.3.4, 5.4.6) choose the method that HotSpot chooses, or fail in its words,
// in every hierarchy that Generate makes, whether the call is an instruction or goes through reflection.
import java.lang.reflect.*;

public class Main {
    public static String ran;

    static String outcome(Method method, Object receiver) throws Exception {
        try {
            method.invoke(receiver);
            return "ran " + ran;
        } catch (InvocationTargetException e) {
            return e.getCause().toString().replace("java.lang.", "");
        } catch (LinkageError e) {
            return "unwrapped " + e;
        }
    }

    public static void main(String[] args) throws Exception {
        for (int seed = 0; seed < Integer.parseInt(args[0]); seed++) {
            Class<?> lowest = Class.forName("p" + seed + ".C");
            Object receiver = lowest.getConstructor().newInstance();
            System.out.println(seed + ":" + lowest.getField("SHAPE").get(null));
            for (String name : "A B C I J K".split(" ")) {
                for (String way : "virtual special static".split(" ")) {
                    for (Method call : lowest.getDeclaredMethods()) {
                        if (call.getName().equals(way + name)) System.out.println("  " + way + name + ": " + outcome(call, receiver));
                    }
                }
                Class<?> type = Class.forName("p" + seed + "." + name);
                for (Method method : type.getDeclaredMethods()) {
                    if (method.getName().equals("m") && type.isInstance(receiver)) {
                        method.setAccessible(true);
                        System.out.println("  reflect" + name + ": " + outcome(method, receiver));
                    }
                }
            }
        }
    }
}
