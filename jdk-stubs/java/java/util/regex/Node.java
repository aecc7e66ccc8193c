package java.util.regex;

import java.util.List;

/** A part of a parsed pattern. It knows how long its matches can be, and how to become {@link Step}s. */
abstract class Node {
    /** The length of what a look-behind cannot hold. */
    static final int UNKNOWN = -1;

    /** Bounds on the number of characters matched. */
    int shortest;
    int longest;
    /** Whether it matches in one way at most, so that there is no point in backtracking into it. */
    boolean rigid = true;

    /** Adds this node's steps, which go on to {@code next}, and returns the first of them. */
    abstract Step compile(Compiler compiler, Step next);

    /** What a search can tell from one character. */
    enum Start {
        /** Every match starts with a character of the sets. */
        KNOWN,
        /** So does every match but an empty one. */
        KNOWN_OR_EMPTY,
        UNKNOWN
    }

    /** Adds the sets that hold the first character of a match. */
    Start addStart(List<CharSet> sets) {
        return Start.UNKNOWN;
    }

    static int clamp(long length) {
        return (int) Math.min(length, Integer.MAX_VALUE);
    }

    final void measureAs(Node other) {
        shortest = other.shortest;
        longest = other.longest;
        rigid = other.rigid;
    }

    /** A node that matches in one way only, by a method of its own. */
    abstract static class Probing extends Node implements Step.Probe {
        @Override
        Step compile(Compiler compiler, Step next) {
            return compiler.probe(this, next);
        }
    }

    /** One character of a set. */
    static class OneOf extends Node {
        private final CharSet set;

        OneOf(CharSet set) {
            this.set = set;
            shortest = longest = 1;
        }

        CharSet set() {
            return set;
        }

        @Override
        Step compile(Compiler compiler, Step next) {
            Step step = compiler.add(Step.SET, next);
            step.set = set;
            return step;
        }

        @Override
        final Start addStart(List<CharSet> sets) {
            sets.add(set());
            return Start.KNOWN;
        }
    }

    /** One given char, which seldom needs to be made a set. */
    static final class Char extends OneOf {
        private final char value;

        Char(char value) {
            super(null);
            this.value = value;
        }

        @Override
        CharSet set() {
            return CharSet.single(value, 0);
        }

        @Override
        Step compile(Compiler compiler, Step next) {
            Step step = compiler.add(Step.CHAR, next);
            step.value = value;
            return step;
        }
    }

    static final class Sequence extends Node {
        private final List<Node> parts;

        Sequence(List<Node> parts) {
            this.parts = parts;
            for (Node part : parts) {
                shortest = clamp((long) shortest + part.shortest);
                boolean unknown = longest == UNKNOWN || part.longest == UNKNOWN;
                longest = unknown ? UNKNOWN : clamp((long) longest + part.longest);
                rigid &= part.rigid;
            }
        }

        @Override
        Step compile(Compiler compiler, Step next) {
            for (int i = parts.size() - 1; i >= 0; i--) next = parts.get(i).compile(compiler, next);
            return next;
        }

        @Override
        Start addStart(List<CharSet> sets) {
            for (Node part : parts) {
                Start start = part.addStart(sets);
                if (start != Start.KNOWN_OR_EMPTY) return start;
            }
            return Start.KNOWN_OR_EMPTY;
        }

        boolean startsWithStartAnchor() {
            return !parts.isEmpty() && parts.get(0) instanceof Anchor anchor && anchor.kind == Anchor.Kind.START;
        }
    }

    static final class Alternatives extends Node {
        private final List<Node> choices;

        Alternatives(List<Node> choices) {
            this.choices = choices;
            shortest = Integer.MAX_VALUE;
            rigid = false;
            for (Node choice : choices) {
                shortest = Math.min(shortest, choice.shortest);
                longest = longest == UNKNOWN || choice.longest == UNKNOWN ? UNKNOWN : Math.max(longest, choice.longest);
            }
        }

        @Override
        Step compile(Compiler compiler, Step next) {
            Step rest = choices.get(choices.size() - 1).compile(compiler, next);
            for (int i = choices.size() - 2; i >= 0; i--) {
                rest = compiler.fork(choices.get(i).compile(compiler, next), rest);
            }
            return rest;
        }

        @Override
        Start addStart(List<CharSet> sets) {
            Start all = Start.KNOWN;
            for (Node choice : choices) {
                Start start = choice.addStart(sets);
                if (start == Start.UNKNOWN) return start;
                if (start == Start.KNOWN_OR_EMPTY) all = start;
            }
            return all;
        }
    }

    /** Parentheses. They capture unless their number is 0. */
    static final class Group extends Node {
        final int number;
        final Node body;

        Group(int number, Node body) {
            this.number = number;
            this.body = body;
            measureAs(body);
        }

        @Override
        Step compile(Compiler compiler, Step next) {
            if (number == 0) return body.compile(compiler, next);
            Step close = compiler.add(Step.CLOSE, next);
            close.value = number;
            close.register = compiler.newRegisters(1);
            Step open = compiler.add(Step.OPEN, body.compile(compiler, close));
            open.register = close.register;
            return open;
        }

        @Override
        Start addStart(List<CharSet> sets) {
            return body.addStart(sets);
        }
    }

    /** \R: a carriage return and a line feed, or else any one character that ends a line. */
    static final class LineBreak extends Node implements Step.Probe {
        LineBreak() {
            shortest = 1;
            longest = 2;
        }

        @Override
        Step compile(Compiler compiler, Step next) {
            Step single = new OneOf(NamedSets.ofEscape('v', 0)).compile(compiler, next);
            return compiler.fork(compiler.probe(this, next), single);
        }

        @Override
        public int advance(Machine machine, int at) {
            if (at + 1 == machine.to && machine.text.charAt(at) == '\r') return machine.failAtEnd();
            boolean pair = at + 1 < machine.to && Anchor.isPair(machine.text, at);
            return pair ? at + 2 : Machine.FAILED;
        }
    }
}
