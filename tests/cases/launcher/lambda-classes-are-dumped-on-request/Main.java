// jdk.internal.lambda.dumpProxyClasses names a folder for the classes of lambdas, whether it is given
// with -D or set before the first lambda is linked.
public class Main {
    public static void main(String[] args) {
        if (args.length > 0) System.setProperty("jdk.internal.lambda.dumpProxyClasses", args[0]);
        Runnable greeting = () -> System.out.println("ran");
        greeting.run();
    }
}
