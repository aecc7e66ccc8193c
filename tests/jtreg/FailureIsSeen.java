/*
 * @test
 * @summary An exception reaches the harness, so a pass means something.
 * @run main/fail FailureIsSeen
 */
public class FailureIsSeen {
    public static void main(String[] args) {
        throw new IllegalStateException("on purpose");
    }
}
