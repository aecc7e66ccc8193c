// Each way in which a reference to a class, a field or a method can fail to link (JVMS 5.3.5, 5.4.3, 5.4.4, 6.5) throws
// HotSpot's error in HotSpot's words, and the same again the second time.
import java.io.*;
import java.lang.reflect.InvocationTargetException;

public class Main {
    static String outcome(int number) throws Exception {
        Throwable error;
        try {
            Class.forName("p.Use" + number).getMethod("run").invoke(null);
            return "ran";
        } catch (InvocationTargetException e) {
            error = e.getCause();
        } catch (LinkageError e) {
            error = e;
        }
        // The verifier's words are another matter.
        return error instanceof VerifyError ? "VerifyError" : error + (error.getCause() == null ? "" : " from " + error.getCause());
    }

    public static void main(String[] args) throws Exception {
        BufferedReader uses = new BufferedReader(new InputStreamReader(Main.class.getResourceAsStream("uses.txt")));
        String use;
        for (int number = 0; (use = uses.readLine()) != null; number++) {
            String first = outcome(number), second = outcome(number);
            System.out.println(use + ": " + first + (first.equals(second) ? "" : " and then " + second));
        }
    }
}
