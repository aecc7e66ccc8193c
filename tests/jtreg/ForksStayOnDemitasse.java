/*
 * @test
 * @summary A test that starts ${java.home}/bin/java does not slip back to HotSpot.
 */
public class ForksStayOnDemitasse {
    public static void main(String[] args) throws Exception {
        String java = System.getProperty("java.home") + "/bin/java";
        Process child = new ProcessBuilder(java, "-version").redirectErrorStream(true).start();
        String said = new String(child.getInputStream().readAllBytes());
        if (child.waitFor() != 0 || !said.contains("demitasse")) throw new AssertionError(said);
    }
}
