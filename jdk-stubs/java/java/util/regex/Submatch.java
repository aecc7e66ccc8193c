package java.util.regex;

import java.util.List;

/** A group whose body is matched on its own, once: what follows it cannot backtrack into it. */
abstract class Submatch extends Node.Probing {
    final Node body;
    Step first;

    Submatch(Node body) {
        this.body = body;
    }

    @Override
    final Step compile(Compiler compiler, Step next) {
        first = compileBody(compiler);
        return super.compile(compiler, next);
    }

    Step compileBody(Compiler compiler) {
        return compiler.submatch(body);
    }

    /** (?>...) */
    static final class Atomic extends Submatch {
        Atomic(Node body) {
            super(body);
            measureAs(body);
        }

        @Override
        Start addStart(List<CharSet> sets) {
            return body.addStart(sets) == Start.KNOWN ? Start.KNOWN : Start.UNKNOWN;
        }

        @Override
        public int advance(Machine machine, int at) {
            return machine.run(first, at);
        }
    }

    /** (?=...) and (?!...) */
    static final class LookAhead extends Submatch {
        private final boolean wanted;

        LookAhead(Node body, boolean wanted) {
            super(body);
            this.wanted = wanted;
        }

        @Override
        public int advance(Machine machine, int at) {
            int to = machine.to;
            machine.to = machine.visibleEnd();
            try {
                if (!wanted && at >= machine.to) machine.requireEnd = true;
                boolean found = machine.run(first, at) != Machine.FAILED;
                return found == wanted ? at : Machine.FAILED;
            } finally {
                machine.to = to;
            }
        }
    }

    /** (?<=...) and (?<!...): tries each start from which the body could end here, the nearest first. */
    static final class LookBehind extends Submatch {
        private final boolean wanted;
        private final boolean byCodePoints;

        LookBehind(Node body, boolean wanted, boolean byCodePoints) {
            super(body);
            this.wanted = wanted;
            this.byCodePoints = byCodePoints;
        }

        @Override
        Step compileBody(Compiler compiler) {
            Step.Probe isAtEnd = (machine, at) -> at == machine.behindEnd ? at : Machine.FAILED;
            Step arrived = compiler.probe(isAtEnd, compiler.stop());
            compiler.loopDepth++;
            Step step = body.compile(compiler, arrived);
            compiler.loopDepth--;
            return step;
        }

        @Override
        public int advance(Machine machine, int at) {
            int from = machine.from;
            int outerEnd = machine.behindEnd;
            machine.from = machine.visibleStart();
            machine.behindEnd = at;
            try {
                return endsAt(machine, at) == wanted ? at : Machine.FAILED;
            } finally {
                machine.from = from;
                machine.behindEnd = outerEnd;
            }
        }

        private boolean endsAt(Machine machine, int end) {
            int start = end;
            for (int length = 0; length <= body.longest && start >= machine.from; length++) {
                if (length >= body.shortest && machine.run(first, start) != Machine.FAILED) return true;
                start = byCodePoints ? machine.stepBack(start, machine.from) : start - 1;
            }
            return false;
        }
    }
}
