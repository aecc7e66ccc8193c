package java.util;

import java.io.IOException;
import java.io.Writer;
import jdk.internal.util.Months;

/** Writes the text that Properties.load reads. */
final class PropertiesWriter {
    private static final long DAY = 86_400;

    private PropertiesWriter() {}

    static void write(Properties properties, String comments, Writer out, boolean asciiOnly) throws IOException {
        StringBuilder text = new StringBuilder();
        if (comments != null) appendComments(text, comments.replace("\r\n", "\n").replace('\r', '\n'));
        text.append('#').append(date(System.currentTimeMillis() / 1000)).append('\n');
        for (Map.Entry<Object, Object> entry : properties.entrySet()) {
            appendEscaped(text, (String) entry.getKey(), true, asciiOnly).append('=');
            appendEscaped(text, (String) entry.getValue(), false, asciiOnly).append('\n');
        }
        out.write(text.toString().replace("\n", System.lineSeparator()));
        out.flush();
    }

    private static void appendComments(StringBuilder text, String comments) {
        text.append('#');
        for (int i = 0; i < comments.length(); i++) {
            char c = comments.charAt(i);
            if (c > 0xFF) text.append(unicodeEscape(c));
            else text.append(c);
            if (c == '\n' && !comments.startsWith("#", i + 1) && !comments.startsWith("!", i + 1)) text.append('#');
        }
        text.append('\n');
    }

    private static StringBuilder appendEscaped(StringBuilder text, String plain, boolean isKey, boolean asciiOnly) {
        for (int i = 0; i < plain.length(); i++) {
            char c = plain.charAt(i);
            int special = "\\=:#!\t\n\r\f ".indexOf(c);
            if (special >= 0 && (c != ' ' || isKey || i == 0)) text.append('\\').append("\\=:#!tnrf ".charAt(special));
            else if (asciiOnly && (c < ' ' || c > '~')) text.append(unicodeEscape(c));
            else text.append(c);
        }
        return text;
    }

    private static String unicodeEscape(char c) {
        return String.format("\\u%04X", (int) c);
    }

    /** As Date.toString has it, in UTC: this library knows no time zones. */
    private static String date(long second) {
        int day = (int) (second / DAY), weekday = day % 7, year = 1970, month = 0;
        for (int length; day >= (length = Months.daysIn(year, month)); day -= length) {
            month = (month + 1) % 12;
            if (month == 0) year++;
        }
        return String.format("%.3s %.3s %02d %02d:%02d:%02d UTC %d", "ThuFriSatSunMonTueWed".substring(3 * weekday),
                "JanFebMarAprMayJunJulAugSepOctNovDec".substring(3 * month), day + 1, second / 3600 % 24,
                        second / 60 % 60,
                second % 60, year);
    }
}
