package java.nio.file.attribute;

import java.util.concurrent.TimeUnit;
import jdk.internal.util.Months;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

/** A moment in a file's life, counted from the start of 1970 in UTC. */
public final class FileTime implements Comparable<FileTime> {
    private static final long NANOS_IN_SECOND = 1_000_000_000, SECONDS_IN_DAY = 86_400;
    /** The calendar repeats after 400 years. */
    private static final long DAYS_IN_CYCLE = 146_097;

    private final long seconds;
    /** Never negative. */
    private final long nanos;

    private FileTime(long seconds, long nanos) {
        this.seconds = seconds;
        this.nanos = nanos;
    }

    public static FileTime fromMillis(long millis) { return from(millis, TimeUnit.MILLISECONDS); }

    public static FileTime from(long count, TimeUnit unit) {
        long perSecond = unit.convert(1, SECONDS);
        if (perSecond == 0) return new FileTime(unit.toSeconds(count), 0);
        return new FileTime(Math.floorDiv(count, perSecond), unit.toNanos(Math.floorMod(count, perSecond)));
    }

    public long toMillis() { return to(TimeUnit.MILLISECONDS); }

    /** Rounds towards zero, and stops at the limits of long. */
    public long to(TimeUnit unit) {
        boolean borrows = seconds < 0 && nanos > 0;
        long whole = unit.convert(borrows ? seconds + 1 : seconds, SECONDS);
        long sum = whole + unit.convert(borrows ? nanos - NANOS_IN_SECOND : nanos, NANOSECONDS);
        if (whole != 0 && sum < 0 != whole < 0) return whole < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
        return sum;
    }

    public int compareTo(FileTime other) {
        return seconds != other.seconds ? Long.compare(seconds, other.seconds) : Long.compare(nanos, other.nanos);
    }

    public boolean equals(Object other) { return other instanceof FileTime that && compareTo(that) == 0; }
    public int hashCode() { return Long.hashCode(seconds) + 51 * (int) nanos; }

    /** As ISO 8601 has it. */
    public String toString() {
        long second = Math.floorMod(seconds, SECONDS_IN_DAY);
        String time = String.format("%02d:%02d:%02d.%09d", second / 3600, second / 60 % 60, second % 60, nanos);
        int end = time.length();
        while (time.charAt(end - 1) == '0') end--;
        return date(Math.floorDiv(seconds, SECONDS_IN_DAY)) + "T" + time.substring(0, nanos == 0 ? end - 1 : end) + "Z";
    }

    private static String date(long days) {
        long year = 1970 + 400 * Math.floorDiv(days, DAYS_IN_CYCLE);
        long day = Math.floorMod(days, DAYS_IN_CYCLE);
        int month = 0;
        for (int length; day >= (length = Months.daysIn(year, month)); day -= length) {
            month = (month + 1) % 12;
            if (month == 0) year++;
        }
        // There is no year zero.
        return String.format("%s%04d-%02d-%02d", year > 0 ? "" : "-", year > 0 ? year : 1 - year, month + 1, day + 1);
    }
}
