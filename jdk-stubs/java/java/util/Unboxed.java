package java.util;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** Makes a consumer of boxes take primitives. One that already does is kept, so that nothing is boxed for it. */
final class Unboxed {
    private Unboxed() {}

    static IntConsumer ints(Consumer<? super Integer> action) {
        return action instanceof IntConsumer direct ? direct : action::accept;
    }

    static LongConsumer longs(Consumer<? super Long> action) {
        return action instanceof LongConsumer direct ? direct : action::accept;
    }

    static DoubleConsumer doubles(Consumer<? super Double> action) {
        return action instanceof DoubleConsumer direct ? direct : action::accept;
    }
}
