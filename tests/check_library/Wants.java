import java.util.*;
import java.util.function.Supplier;

/** Names what the embedded library lacks, in each way that a class file can. */
public class Wants implements java.io.Externalizable {
    java.net.Socket[][] sockets;

    public static void main(String[] args) throws java.sql.SQLException {
        System.out.println(Locale.JAPAN);
        Supplier<Object> now = java.time.Instant::now;
        try {
            new Settings().loadFromXML(System.in);
        } catch (java.util.zip.ZipException | InvalidPropertiesFormatException e) {
            new java.io.InputStreamReader(System.in, (java.nio.charset.CharsetDecoder) null);
        } catch (java.io.IOException e) {
            new Task().cancel();
        }
        new Own();
    }

    public void writeExternal(java.io.ObjectOutput out) {}

    public void readExternal(java.io.ObjectInput in) {}
}

class Settings extends Properties {}

class Task extends TimerTask {
    public void run() {}
}

class Own {}
