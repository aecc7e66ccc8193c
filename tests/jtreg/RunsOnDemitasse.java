/*
 * @test
 * @summary The harness starts tests on demitasse, with their arguments and properties.
 * @run main RunsOnDemitasse
 * @run main/othervm -Dcup=small -Xmx32m RunsOnDemitasse small
 */
public class RunsOnDemitasse {
    public static void main(String[] args) {
        String vm = System.getProperty("java.vm.name");
        if (!vm.contains("demitasse")) throw new AssertionError("running on " + vm);
        if (args.length > 0 && !args[0].equals(System.getProperty("cup"))) throw new AssertionError("no property");
    }
}
