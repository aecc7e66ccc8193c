package java.text;

import java.io.Serializable;

/** Turns objects of some kind into text for people, and back. */
public abstract class Format implements Serializable, Cloneable {
    protected Format() {}

    public abstract StringBuffer format(Object object, StringBuffer result, FieldPosition position);

    public abstract Object parseObject(String source, ParsePosition position);

    public final String format(Object object) {
        return format(object, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public Object parseObject(String source) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Object parsed = parseObject(source, position);
        if (position.getIndex() == 0) {
            throw new ParseException("Format.parseObject(String) failed", position.getErrorIndex());
        }
        return parsed;
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
