// A JDK is found where its installers leave word of it.
public class Main {
    public static void main(String[] args) {
        System.out.println(System.getProperty("java.home").endsWith("\\工具 17") + " " + new java.util.zip.CRC32().getValue());
    }
}
