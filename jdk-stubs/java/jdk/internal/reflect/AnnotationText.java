package jdk.internal.reflect;

import java.lang.reflect.Array;
import java.util.Map;
import java.util.StringJoiner;

/** An annotation as it might be written in source. */
final class AnnotationText {
    private static final String ESCAPED = "\b\f\n\r\t\\", ESCAPE_LETTERS = "bfnrt\\";

    private AnnotationText() {}

    static String of(Class<?> type, Map<String, Object> values) {
        boolean isLoneValue = values.size() == 1 && values.containsKey("value");
        StringJoiner text = new StringJoiner(", ", "@" + type.getName() + "(", ")");
        for (Map.Entry<String, Object> element : values.entrySet()) {
            text.add((isLoneValue ? "" : element.getKey() + "=") + literal(element.getValue()));
        }
        return text.toString();
    }

    private static String literal(Object value) {
        if (value instanceof String text) return quoted(text, '"');
        if (value instanceof Character letter) return quoted(letter.toString(), '\'');
        if (value instanceof Byte number) return String.format("(byte)0x%02x", number);
        if (value instanceof Long number) return number + "L";
        if (value instanceof Float number) return decimal(number, "f");
        if (value instanceof Double number) return decimal(number, "");
        if (value instanceof Class<?> type) return type.getTypeName() + ".class";
        if (value instanceof Enum<?> constant) return constant.name();
        if (value instanceof TypeNotPresentException missing) {
            return missing.typeName() + ".class /* Warning: type not present! */";
        }
        if (value instanceof EnumConstantNotPresentException missing) {
            return missing.constantName() + " /* Warning: constant not present! */";
        }
        if (!value.getClass().isArray()) return value.toString();
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < Array.getLength(value); i++) text.add(literal(Array.get(value, i)));
        return text.toString();
    }

    /** What has no literal is written as a division by zero. */
    private static String decimal(Number number, String suffix) {
        double value = number.doubleValue();
        if (Double.isFinite(value)) return number + suffix;
        return (Double.isNaN(value) ? 0.0 : Math.signum(value)) + suffix + "/0.0" + suffix;
    }

    private static String quoted(String text, char quote) {
        StringBuilder out = new StringBuilder().append(quote);
        for (char c : text.toCharArray()) {
            int escape = ESCAPED.indexOf(c);
            if (escape >= 0) out.append('\\').append(ESCAPE_LETTERS.charAt(escape));
            else if (c == '\'' || c == quote) out.append('\\').append(c);
            else if (c >= ' ' && c <= '~') out.append(c);
            else out.append(String.format("\\u%04x", (int) c));
        }
        return out.append(quote).toString();
    }
}
