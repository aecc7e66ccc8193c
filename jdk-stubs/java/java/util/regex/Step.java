package java.util.regex;

/** An instruction of the {@link Machine}. It goes on to {@code next} unless its operation says otherwise. */
final class Step {
    /** Takes the char {@code value}, or a character of the {@code set}. */
    static final int CHAR = 0, SET = 1;
    /** Takes from {@code min} to {@code max} characters of the set: the most first, or the fewest. */
    static final int SETS = 2, LAZY_SETS = 3;
    /** Repeats the submatch {@code other}, and captures each round as group {@code value} unless that is 0. */
    static final int ROUNDS = 4, LAZY_ROUNDS = 5;
    /** Repeats {@code other}, which leads back here. Two registers hold the count and where the last round began. */
    static final int ENTER_LOOP = 6, LOOP = 7, LAZY_LOOP = 8;
    /** Goes on, and if that fails, goes to {@code other}. */
    static final int FORK = 9;
    /** Notes the place in a register; and captures the text from there as group {@code value}. */
    static final int OPEN = 10, CLOSE = 11;
    static final int PROBE = 12;
    /** The ends: of a look-behind, of any other submatch, and of the pattern. */
    static final int STOP = 13, RETURN = 14, ACCEPT = 15;
    /** Never runs. On the stack it stands for a capture of group {@code value} that outlasts all later ones. */
    static final int PIN = 16;

    /** A test that matches in one way only. */
    interface Probe {
        /** Where its match from this place ends, or {@link Machine#FAILED}. */
        int advance(Machine machine, int at);
    }

    final int operation;
    /** Its place in the program, by which the machine's stack names it. */
    final int index;
    final Step next;
    Step other;
    Step pin;
    CharSet set;
    Probe probe;
    int value;
    int register;
    int min;
    int max;
    boolean possessive;
    boolean remembersFailures;

    Step(int operation, int index, Step next) {
        this.operation = operation;
        this.index = index;
        this.next = next;
    }
}
