package java.text;

/** Asks a format where it put one field of its output, such as NumberFormat.INTEGER_FIELD. */
public class FieldPosition {
    private final int field;
    private int beginIndex;
    private int endIndex;

    public FieldPosition(int field) {
        this.field = field;
    }

    public int getField() {
        return field;
    }

    public int getBeginIndex() {
        return beginIndex;
    }

    public void setBeginIndex(int index) {
        beginIndex = index;
    }

    public int getEndIndex() {
        return endIndex;
    }

    public void setEndIndex(int index) {
        endIndex = index;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FieldPosition position && field == position.field && beginIndex == position.beginIndex
                && endIndex == position.endIndex;
    }

    @Override
    public int hashCode() {
        return field << 24 | beginIndex << 16 | endIndex;
    }

    @Override
    public String toString() {
        return getClass().getName() + "[field=" + field + ",attribute=null,beginIndex=" + beginIndex + ",endIndex="
                + endIndex + "]";
    }
}
