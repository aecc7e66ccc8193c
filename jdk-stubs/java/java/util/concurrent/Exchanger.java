package java.util.concurrent;

import java.util.concurrent.Rendezvous.Party;
import java.util.concurrent.Rendezvous.Role;
import jdk.internal.concurrent.Deadline;

/** A point at which pairs of threads swap objects. */
public class Exchanger<V> {
    private final Rendezvous<V> rendezvous = new Rendezvous<>(false);

    public Exchanger() {}

    public V exchange(V item) throws InterruptedException {
        return rendezvous.meet(Role.SWAPPER, item, Deadline.NEVER).offered;
    }

    public V exchange(V item, long timeout, TimeUnit unit) throws InterruptedException, TimeoutException {
        Party<V> partner = rendezvous.meet(Role.SWAPPER, item, Deadline.in(timeout, unit));
        if (partner == null) throw new TimeoutException();
        return partner.offered;
    }
}
