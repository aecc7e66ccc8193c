package java.util;

/** The forms in which a Scanner takes numbers. Each method gives a token as the type's own parser wants it, or null. */
final class Numerals {
    private Numerals() {}

    private static int skipSign(String text, int at) {
        return at < text.length() && (text.charAt(at) == '-' || text.charAt(at) == '+') ? at + 1 : at;
    }

    private static int skipDigits(String text, int at, int radix) {
        while (at < text.length() && Character.digit(text.charAt(at), radix) >= 0) at++;
        return at;
    }

    /** Skips digits, which may be in groups of three as in 1,234,567. */
    private static int skipNumeral(String text, int begin, int radix) {
        int end = skipDigits(text, begin, radix);
        if (end == begin || end - begin > 3 || text.charAt(begin) == '0') return end;
        while (end < text.length() && text.charAt(end) == ',' && skipDigits(text, end + 1, radix) == end + 4) end += 4;
        return end;
    }

    static String plainInteger(String token, int radix) {
        int begin = skipSign(token, 0);
        if (begin == token.length() || skipNumeral(token, begin, radix) < token.length()) return null;
        return token.indexOf(',') < 0 ? token : token.replace(",", "");
    }

    static String plainReal(String token) {
        int begin = skipSign(token, 0);
        String unsigned = token.substring(begin);
        if (unsigned.equals("NaN") || unsigned.equals("Infinity")) return token;
        if (unsigned.equals("\u221E")) return token.substring(0, begin) + "Infinity";
        if (token.regionMatches(true, begin, "0x", 0, 2)) {
            int dot = skipDigits(token, begin + 2, 16), end = skipDigits(token, dot + 1, 16);
            boolean complete = token.startsWith(".", dot) && end > dot + 1 && end < token.length();
            return complete && skipExponent(token, end, 'p') == token.length() ? token : null;
        }
        int dot = skipNumeral(token, begin, 10),
                end = token.startsWith(".", dot) ? skipDigits(token, dot + 1, 10) : dot;
        if (dot == begin && end <= dot + 1 || skipExponent(token, end, 'e') < token.length()) return null;
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < token.length(); i++) {
            char c = token.charAt(i);
            if (c != ',') plain.append(c < 128 ? c : (char) ('0' + Character.digit(c, 10)));
        }
        return plain.toString();
    }

    private static int skipExponent(String token, int at, char letter) {
        if (at == token.length() || (token.charAt(at) | 32) != letter) return at;
        int begin = skipSign(token, at + 1), end = skipDigits(token, begin, 10);
        return end > begin ? end : at;
    }
}
