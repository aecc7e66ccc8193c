package java.util.regex;

import java.util.ArrayList;
import java.util.List;

/** Collects the steps and registers of one pattern, as its nodes ask for them from the last to the first. */
final class Compiler {
    final List<Step> steps = new ArrayList<>();
    final boolean hasBackReference;
    /** The first registers hold the start and the end of each group. */
    int registerCount;
    /** How many loops and look-behinds enclose the node that is being compiled. */
    int loopDepth;
    boolean hasPins;

    Compiler(int groupCount, boolean hasBackReference) {
        registerCount = 2 * (groupCount + 1);
        this.hasBackReference = hasBackReference;
    }

    int newRegisters(int count) {
        registerCount += count;
        return registerCount - count;
    }

    Step add(int operation, Step next) {
        Step step = new Step(operation, steps.size(), next);
        steps.add(step);
        return step;
    }

    Step fork(Step first, Step second) {
        Step step = add(Step.FORK, first);
        step.other = second;
        return step;
    }

    Step probe(Step.Probe probe, Step next) {
        Step step = add(Step.PROBE, next);
        step.probe = probe;
        return step;
    }

    Step submatch(Node body) {
        return body.compile(this, add(Step.RETURN, null));
    }

    Step stop() {
        return add(Step.STOP, null);
    }

    Step pin(int group) {
        hasPins = true;
        Step step = add(Step.PIN, null);
        step.value = group;
        return step;
    }
}
