package java.lang;

import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;

/** Lines to and from the console, for small programs. */
public final class IO {
    private static BufferedReader reader;

    private IO() {}

    public static void println(Object item) {
        System.out.println(item);
    }

    public static void println() {
        System.out.println();
    }

    public static void print(Object item) {
        System.out.print(item);
        System.out.flush();
    }

    public static synchronized String readln() {
        if (reader == null) reader = new BufferedReader(new InputStreamReader(System.in));
        try {
            return reader.readLine();
        } catch (IOException e) {
            throw new IOError(e);
        }
    }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }
}
