package java.lang;

import java.util.ArrayList;

/** The text of printStackTrace: a throwable, what it suppressed, and its causes. */
final class TraceReport {
    private final StringBuilder text = new StringBuilder();
    private final ArrayList<Throwable> shown = new ArrayList<>();

    static String of(Throwable throwable) {
        TraceReport report = new TraceReport();
        report.chain(throwable, "", "", new StackTraceElement[0]);
        return report.text.toString();
    }

    private void chain(Throwable throwable, String indent, String caption, StackTraceElement[] outer) {
        for (; throwable != null; throwable = throwable.getCause(), caption = "Caused by: ") {
            for (Throwable earlier : shown) {
                if (earlier != throwable) continue;
                line(indent, caption, "[CIRCULAR REFERENCE: " + throwable + "]");
                return;
            }
            shown.add(throwable);
            StackTraceElement[] frames = throwable.getStackTrace();
            int common = commonFrames(frames, outer);
            line(indent, caption, throwable);
            for (int i = 0; i < frames.length - common; i++) line(indent, "\tat ", frames[i]);
            if (common > 0) line(indent, "\t... ", common + " more");
            for (Throwable other : throwable.getSuppressed()) chain(other, indent + "\t", "Suppressed: ", frames);
            outer = frames;
        }
    }

    private static int commonFrames(StackTraceElement[] inner, StackTraceElement[] outer) {
        int count = 0, most = Math.min(inner.length, outer.length);
        while (count < most && inner[inner.length - 1 - count].equals(outer[outer.length - 1 - count])) count++;
        return count;
    }

    private void line(String indent, String caption, Object item) {
        text.append(indent).append(caption).append(item).append(System.lineSeparator());
    }
}
