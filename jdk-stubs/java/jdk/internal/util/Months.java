package jdk.internal.util;

/** The Gregorian calendar's one table. */
public final class Months {
    private static final int FEBRUARY = 1;

    private Months() {}

    /** January is month 0. */
    public static int daysIn(long year, int month) {
        if (month == FEBRUARY) return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
        return 31 - month % 7 % 2;
    }
}
