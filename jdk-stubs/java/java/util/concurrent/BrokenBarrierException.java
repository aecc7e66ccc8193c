package java.util.concurrent;

/** A barrier will not trip, because one of its parties has left. */
public class BrokenBarrierException extends Exception {
    public BrokenBarrierException() {}

    public BrokenBarrierException(String message) {
        super(message);
    }
}
