package java.util.regex;

/** Reads a replacement, in which $1 and ${name} stand for groups, and a backslash quotes the next char. */
final class Replacement {
    private final String template;
    private final Matcher matcher;
    private int at;

    private Replacement(String template, Matcher matcher) {
        this.template = template;
        this.matcher = matcher;
    }

    static String expand(String template, Matcher matcher) {
        boolean plain = template.indexOf('$') < 0 && template.indexOf('\\') < 0;
        return plain ? template : new Replacement(template, matcher).expand();
    }

    private String expand() {
        StringBuilder result = new StringBuilder();
        while (at < template.length()) {
            char c = template.charAt(at++);
            if (c == '$') {
                char first = take("Illegal group reference: group index is missing");
                String captured = matcher.group(first == '{' ? namedGroup() : numberedGroup(first));
                if (captured != null) result.append(captured);
            } else {
                result.append(c == '\\' ? take("character to be escaped is missing") : c);
            }
        }
        return result.toString();
    }

    private int peek() {
        return at < template.length() ? template.charAt(at) : -1;
    }

    private char take(String complaint) {
        if (peek() < 0) throw new IllegalArgumentException(complaint);
        return template.charAt(at++);
    }

    /** A further digit belongs to the number only if there is such a group. */
    private int numberedGroup(char first) {
        if (!PatternText.isDigit(first)) throw new IllegalArgumentException("Illegal group reference");
        int group = first - '0';
        while (PatternText.isDigit(peek()) && group * 10L + peek() - '0' <= matcher.groupCount()) {
            group = group * 10 + template.charAt(at++) - '0';
        }
        return group;
    }

    private int namedGroup() {
        int begin = at;
        while (PatternText.isLetter(peek()) || PatternText.isDigit(peek())) at++;
        String name = template.substring(begin, at);
        if (name.isEmpty()) throw new IllegalArgumentException("named capturing group has 0 length name");
        if (peek() != '}') throw new IllegalArgumentException("named capturing group is missing trailing '}'");
        at++;
        if (PatternText.isDigit(name.charAt(0))) {
            throw new IllegalArgumentException("capturing group name {" + name + "} starts with digit character");
        }
        Integer group = matcher.pattern().program.groupNames.get(name);
        if (group == null) throw new IllegalArgumentException("No group with name {" + name + "}");
        return group;
    }
}
