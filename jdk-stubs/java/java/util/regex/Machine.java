package java.util.regex;

import java.util.Arrays;

/**
 * Runs a {@link Program} over a text, by backtracking.
 *
 * <p>Where a step has another way to go on, it leaves an entry on a stack; so does each change to a register. A failure
 * pops entries, undoing the changes, until it meets a way that was not tried. The stack is an array, so a long text
 * needs memory but no deep recursion.
 */
final class Machine {
    static final int FAILED = -1;
    /** An entry is the index of a step, a place and a number; or the complement of a register, and its old value. */
    private static final int ENTRY = 3;
    /** Every loop ends with a round that fails, so a few failures are not worth remembering. */
    private static final int HARMLESS_FAILURES = 32;

    Program program;
    CharSequence text;
    /** The region, and what look-arounds and anchors make of its bounds. */
    int from;
    int to;
    boolean transparent;
    boolean anchoring = true;

    boolean hitEnd;
    boolean requireEnd;
    /** Where the next search goes on. As in a JDK, a submatch moves it even if the match then fails. */
    int lastEnd;
    /** What \G, the innermost look-behind and \b{g} compare with. */
    int previousEnd;
    int behindEnd;
    int clusterStart;

    private int[] registers;
    private int[] stack = new int[4 * ENTRY];
    private int top;
    private boolean mustReachEnd;
    private int failedRounds;
    private DeadEnds deadEnds;

    void load(Program program) {
        this.program = program;
        registers = new int[program.registerCount];
        clearGroups();
    }

    void clearGroups() {
        for (int i = 2 * program.groupCount + 1; i >= 0; i--) registers[i] = -1;
    }

    int start(int group) {
        return registers[2 * group];
    }

    int end(int group) {
        return registers[2 * group + 1];
    }

    int[] copyGroups() {
        return Arrays.copyOf(registers, 2 * (program.groupCount + 1));
    }

    int visibleStart() {
        return transparent ? 0 : from;
    }

    int visibleEnd() {
        return transparent ? text.length() : to;
    }

    int anchorStart() {
        return anchoring ? from : 0;
    }

    int anchorEnd() {
        return anchoring ? to : text.length();
    }

    int failAtEnd() {
        hitEnd = true;
        return FAILED;
    }

    /** Notes that more text could undo a match, and returns true. */
    boolean relyOnEnd() {
        hitEnd = true;
        requireEnd = true;
        return true;
    }

    /** The place of the character before this place. */
    int stepBack(int at, int floor) {
        boolean pair = at - 2 >= floor && Character.isLowSurrogate(text.charAt(at - 1))
                && Character.isHighSurrogate(text.charAt(at - 2));
        return pair ? at - 2 : at - 1;
    }

    // Matching and searching

    private void begin(int start, boolean whole) {
        hitEnd = false;
        requireEnd = false;
        mustReachEnd = whole;
        if (previousEnd < 0) previousEnd = start;
        top = 0;
        failedRounds = 0;
        deadEnds = null;
        clearGroups();
    }

    /** Matches at the start of the region: all of it, or a prefix. */
    boolean match(boolean whole) {
        begin(from, whole);
        return attempt(from);
    }

    boolean search(int start) {
        begin(start, false);
        if (program.anchored) return attempt(start);
        for (int at = skipHopeless(start); at <= to; at = skipHopeless(at + 1)) {
            boolean insidePair = program.wide && at > start && at < to && stepBack(at + 1, start) < at;
            if (!insidePair && attempt(at)) return true;
        }
        hitEnd = true;
        return false;
    }

    private int skipHopeless(int at) {
        CharSet starters = program.starters;
        if (starters == null) return at;
        CharSequence chars = text;
        for (int end = to; at < end; at++) {
            char c = chars.charAt(at);
            if (c >= Character.MIN_SURROGATE || starters.contains(c)) break;
        }
        return at;
    }

    private boolean attempt(int at) {
        int end = run(program.first, at);
        if (end == FAILED) return false;
        registers[0] = at;
        registers[1] = end;
        return true;
    }

    /** Runs from this step to an end step, and returns the place reached. The ways that were not tried are dropped. */
    int run(Step step, int at) {
        int base = top;
        while (true) {
            Step next = step.next;
            switch (step.operation) {
                case Step.CHAR -> at = at >= to ? failAtEnd() : text.charAt(at) == step.value ? at + 1 : FAILED;
                case Step.SET -> at = takeOne(step.set, at);
                case Step.SETS -> at = takeMost(step, at);
                case Step.LAZY_SETS, Step.LAZY_ROUNDS -> at = takeFewest(step, at);
                case Step.ROUNDS -> at = takeRounds(step, at);
                case Step.ENTER_LOOP -> setPair(step.register, 0, -1);
                case Step.LOOP, Step.LAZY_LOOP -> next = afterRound(step, at);
                case Step.FORK -> push(step.index, at, 0);
                case Step.OPEN -> set(step.register, at);
                case Step.CLOSE -> setPair(2 * step.value, registers[step.register], at);
                case Step.PROBE -> at = step.probe.advance(this, at);
                default -> {
                    if (step.operation != Step.ACCEPT || !mustReachEnd || at == to) return succeed(step, at, base);
                    at = FAILED;
                }
            }
            while (at == FAILED) {
                if (top == base) return FAILED;
                top -= ENTRY;
                int index = stack[top];
                if (index < 0) {
                    registers[~index] = stack[top + 1];
                    continue;
                }
                step = program.steps[index];
                next = step.next;
                at = stack[top + 1];
                int number = stack[top + 2];
                switch (step.operation) {
                    case Step.FORK -> next = step.other;
                    case Step.SETS -> at = giveBack(step, at, number);
                    case Step.LAZY_SETS, Step.LAZY_ROUNDS -> at = takeAnother(step, at, number);
                    case Step.ROUNDS -> pin(step, number, at);
                    case Step.LOOP -> rememberFailure(step, at);
                    case Step.LAZY_LOOP -> next = beginRound(step, at);
                    default -> at = FAILED;
                }
            }
            step = next;
        }
    }

    private int succeed(Step end, int at, int base) {
        if (end.operation != Step.STOP) lastEnd = at;
        if (program.hasPins) applyPins(base);
        top = base;
        return at;
    }

    // The stack

    private void push(int index, int place, int number) {
        int[] entries = stack;
        if (top == entries.length) entries = grow();
        entries[top] = index;
        entries[top + 1] = place;
        entries[top + 2] = number;
        top += ENTRY;
    }

    private int[] grow() {
        if (top > Integer.MAX_VALUE / 2) throw new OutOfMemoryError("Required length exceeds implementation limit");
        stack = Arrays.copyOf(stack, 2 * top);
        return stack;
    }

    private void set(int register, int value) {
        push(~register, registers[register], 0);
        registers[register] = value;
    }

    private void setPair(int register, int first, int second) {
        set(register, first);
        set(register + 1, second);
    }

    // Repeated characters

    private int takeOne(CharSet set, int at) {
        if (at >= to) return failAtEnd();
        char c = text.charAt(at);
        if (c >= Character.MIN_SURROGATE && !set.narrow) return takeWide(set, at);
        return set.contains(c) ? at + 1 : FAILED;
    }

    private int takeWide(CharSet set, int at) {
        int c = Character.codePointAt(text, at);
        int end = at + Character.charCount(c);
        return end > to ? failAtEnd() : set.contains(c) ? end : FAILED;
    }

    /** Its entry holds the place, and the floor down to which characters may be given back. */
    private int takeMost(Step step, int at) {
        int floor = at;
        int count = 0;
        while (count < step.max) {
            int end = takeOne(step.set, at);
            if (end == FAILED) break;
            at = end;
            if (++count == step.min) floor = at;
        }
        // In a JDK each character is a submatch, except under a plain star or plus.
        if (count > 0 && (step.possessive || step.max != Repeat.ENDLESS)) lastEnd = at;
        if (count < step.min) return FAILED;
        if (at > floor && !step.possessive) push(step.index, at, floor);
        return at;
    }

    private int giveBack(Step step, int at, int floor) {
        at = step.set.narrow ? at - 1 : stepBack(at, floor);
        if (at > floor) push(step.index, at, floor);
        return at;
    }

    // Repeated submatches

    /** An entry holds the place after a round, and where that round began if it was one beyond the minimum. */
    private int takeRounds(Step step, int at) {
        int began = -1;
        for (int count = 0; count < step.max; count++) {
            boolean optional = count >= step.min;
            int end = run(step.other, at);
            if (end == FAILED && !optional) return FAILED;
            if (end == FAILED || end == at && optional) break;
            if (optional && !step.possessive) {
                push(step.index, at, began);
                began = at;
            }
            if (step.value > 0) setPair(2 * step.value, at, end);
            at = end;
        }
        pin(step, began, at);
        return at;
    }

    /** In a JDK, such a loop within another keeps its capture from the outer loop's first round, not its last. */
    private void pin(Step loop, int start, int end) {
        if (loop.pin != null && start >= 0) push(loop.pin.index, start, end);
    }

    private void applyPins(int base) {
        for (int entry = top - ENTRY; entry >= base; entry -= ENTRY) {
            Step step = stack[entry] < 0 ? null : program.steps[stack[entry]];
            if (step == null || step.operation != Step.PIN) continue;
            registers[2 * step.value] = stack[entry + 1];
            registers[2 * step.value + 1] = stack[entry + 2];
        }
    }

    /** Its entry holds the place and the count. */
    private int takeFewest(Step step, int at) {
        for (int count = 0; count < step.min && at != FAILED; count++) at = takeLazily(step, at);
        if (at != FAILED && step.min < step.max) push(step.index, at, step.min);
        return at;
    }

    private int takeAnother(Step step, int at, int count) {
        int end = takeLazily(step, at);
        if (end == FAILED || end == at) return FAILED;
        if (count + 1 < step.max) push(step.index, end, count + 1);
        return end;
    }

    private int takeLazily(Step step, int at) {
        int end = step.set != null ? takeOne(step.set, at) : run(step.other, at);
        if (end == FAILED) return FAILED;
        lastEnd = end;
        if (step.value > 0) setPair(2 * step.value, at, end);
        return end;
    }

    // Full loops

    /** Chooses between another round and what follows the loop. A round that took nothing is the last. */
    private Step afterRound(Step loop, int at) {
        int count = registers[loop.register];
        if (at == registers[loop.register + 1] || count >= loop.max) return loop.next;
        if (count < loop.min) return beginRound(loop, at);
        if (deadEnds != null && deadEnds.contains(loop, at)) return loop.next;
        push(loop.index, at, 0);
        return loop.operation == Step.LOOP ? beginRound(loop, at) : loop.next;
    }

    private Step beginRound(Step loop, int at) {
        setPair(loop.register, registers[loop.register] + 1, at);
        return loop.other;
    }

    private void rememberFailure(Step loop, int at) {
        if (!loop.remembersFailures || deadEnds == null && ++failedRounds <= HARMLESS_FAILURES) return;
        if (deadEnds == null) deadEnds = new DeadEnds();
        deadEnds.add(loop, at);
    }
}
