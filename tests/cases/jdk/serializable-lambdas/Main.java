// A serializable lambda or method reference survives a trip through an object stream with what it captured.
import java.io.*;
import java.util.*;
import java.util.function.*;

public class Main {
    interface Task extends Supplier<Object>, Serializable {}

    record Holder(int value) implements Serializable {
        Task task() { return () -> value; }
    }

    @SuppressWarnings("unchecked")
    static <T> T copy(T object) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(object);
        return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    public static void main(String[] args) throws Exception {
        long big = 1L << 40;
        String text = "text";
        for (Task task : new Task[] {() -> 1, () -> text + big, text::length, ArrayList::new, List::of, new Holder(7).task()}) {
            System.out.println(copy(task).get());
        }
        Comparator<String> order = Comparator.comparing((Function<String, Integer> & Serializable) String::length);
        System.out.println(copy(order).compare("abc", "d"));
        try {
            copy((Runnable) () -> {});
        } catch (NotSerializableException e) {
            System.out.println("a plain lambda is not serializable");
        }
    }
}
