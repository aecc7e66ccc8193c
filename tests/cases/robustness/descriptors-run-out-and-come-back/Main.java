// Under a low ulimit -n, opening one file too many is an exception, and all is well once some are closed.
import java.io.*;
import java.util.ArrayList;

public class Main {
    static class Late {}

    public static void main(String[] args) throws IOException {
        ArrayList<InputStream> open = new ArrayList<>();
        try {
            while (open.size() < 1000) open.add(new FileInputStream("Main.java"));
        } catch (FileNotFoundException e) {
            System.out.println(e);
        }
        for (InputStream in : open) in.close();
        System.out.println(new Late().getClass());
    }
}
