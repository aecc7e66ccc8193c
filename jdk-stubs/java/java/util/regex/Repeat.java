package java.util.regex;

import java.util.List;

/** An atom with a quantifier. It takes the cheapest of the machine's three kinds of loop that will do. */
final class Repeat extends Node {
    static final int ENDLESS = Integer.MAX_VALUE;

    enum Mode {
        GREEDY,
        LAZY,
        POSSESSIVE
    }

    private final Node atom;
    private final int min;
    private final int max;
    private final Mode mode;

    Repeat(Node atom, int min, int max, Mode mode) {
        this.atom = atom;
        this.min = min;
        this.max = max;
        this.mode = mode;
        shortest = clamp((long) atom.shortest * min);
        rigid = atom.rigid && min == max;
        long most = (long) atom.longest * max;
        boolean measurable = atom.longest != UNKNOWN && most <= Integer.MAX_VALUE && (isOptional() || !needsFullLoop());
        longest = measurable ? (int) most : UNKNOWN;
    }

    private boolean isOptional() {
        return min == 0 && max == 1;
    }

    /** Whether a failure may have to try an earlier round in another way. */
    private boolean needsFullLoop() {
        return atom instanceof Group && !atom.rigid && mode != Mode.POSSESSIVE;
    }

    @Override
    Start addStart(List<CharSet> sets) {
        Start start = atom.addStart(sets);
        return start == Start.KNOWN && min == 0 ? Start.KNOWN_OR_EMPTY : start;
    }

    @Override
    Step compile(Compiler compiler, Step next) {
        if (atom instanceof OneOf oneOf) {
            Step step = counting(compiler, mode == Mode.LAZY ? Step.LAZY_SETS : Step.SETS, next);
            step.set = oneOf.set();
            return step;
        }
        if (isOptional() && mode != Mode.POSSESSIVE) {
            Step once = (atom instanceof Group ? atom : new Submatch.Atomic(atom)).compile(compiler, next);
            return mode == Mode.LAZY ? compiler.fork(next, once) : compiler.fork(once, next);
        }
        boolean nested = compiler.loopDepth > 0;
        compiler.loopDepth++;
        Step first = needsFullLoop() ? fullLoop(compiler, next, nested) : rigidLoop(compiler, next, nested);
        compiler.loopDepth--;
        return first;
    }

    private Step counting(Compiler compiler, int operation, Step next) {
        Step step = compiler.add(operation, next);
        step.min = min;
        step.max = max;
        step.possessive = mode == Mode.POSSESSIVE;
        return step;
    }

    private Step rigidLoop(Compiler compiler, Step next, boolean nested) {
        Step loop = counting(compiler, mode == Mode.LAZY ? Step.LAZY_ROUNDS : Step.ROUNDS, next);
        Node round = atom;
        if (atom instanceof Group group && mode != Mode.POSSESSIVE) {
            // The loop captures the group itself, so that it can give a round back.
            loop.value = group.number;
            round = group.body;
            if (nested && group.number > 0 && mode == Mode.GREEDY) loop.pin = compiler.pin(group.number);
        }
        loop.other = compiler.submatch(round);
        return loop;
    }

    private Step fullLoop(Compiler compiler, Step next, boolean nested) {
        Step loop = counting(compiler, mode == Mode.LAZY ? Step.LAZY_LOOP : Step.LOOP, next);
        loop.register = compiler.newRegisters(2);
        // Only then does the outcome of another round depend on nothing but the place.
        loop.remembersFailures = !nested && max == ENDLESS && !compiler.hasBackReference;
        loop.other = atom.compile(compiler, loop);
        Step entry = compiler.add(Step.ENTER_LOOP, loop);
        entry.register = loop.register;
        return entry;
    }
}
