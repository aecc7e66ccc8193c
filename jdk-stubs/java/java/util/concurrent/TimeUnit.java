package java.util.concurrent;

/** A unit of time. Conversions truncate, and stop at the limits of {@code long}. */
public enum TimeUnit {
    NANOSECONDS(1L),
    MICROSECONDS(1_000L),
    MILLISECONDS(1_000_000L),
    SECONDS(1_000_000_000L),
    MINUTES(60_000_000_000L),
    HOURS(3_600_000_000_000L),
    DAYS(86_400_000_000_000L);

    private final long nanos;

    TimeUnit(long nanos) { this.nanos = nanos; }

    public long convert(long duration, TimeUnit unit) {
        if (unit.nanos <= nanos) return duration / (nanos / unit.nanos);
        long factor = unit.nanos / nanos;
        if (duration > Long.MAX_VALUE / factor) return Long.MAX_VALUE;
        return duration < Long.MIN_VALUE / factor ? Long.MIN_VALUE : duration * factor;
    }

    public long toNanos(long duration) { return NANOSECONDS.convert(duration, this); }
    public long toMicros(long duration) { return MICROSECONDS.convert(duration, this); }
    public long toMillis(long duration) { return MILLISECONDS.convert(duration, this); }
    public long toSeconds(long duration) { return SECONDS.convert(duration, this); }
    public long toMinutes(long duration) { return MINUTES.convert(duration, this); }
    public long toHours(long duration) { return HOURS.convert(duration, this); }
    public long toDays(long duration) { return DAYS.convert(duration, this); }

    private long toMillisRoundedUp(long duration) {
        long millis = toMillis(duration);
        return nanos < MILLISECONDS.nanos && convert(millis, MILLISECONDS) < duration ? millis + 1 : millis;
    }

    public void sleep(long timeout) throws InterruptedException {
        if (timeout > 0) Thread.sleep(toMillisRoundedUp(timeout));
    }

    public void timedWait(Object monitor, long timeout) throws InterruptedException {
        if (timeout > 0) monitor.wait(toMillisRoundedUp(timeout));
    }

    public void timedJoin(Thread thread, long timeout) throws InterruptedException {
        if (timeout > 0) thread.join(toMillisRoundedUp(timeout));
    }
}
