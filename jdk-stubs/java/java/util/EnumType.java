package java.util;

/** The constants of an enum, as {@link EnumMap} and {@link EnumSet} need them. */
final class EnumType<E extends Enum<E>> {
    private final Class<E> type;
    final E[] constants;

    EnumType(Class<E> type) {
        this.type = type;
        constants = type.getEnumConstants();
        if (constants == null) throw new ClassCastException(type + " not an enum");
    }

    /** The ordinal of one of the constants, or -1 for anything else. */
    int find(Object object) {
        if (!(object instanceof Enum<?> constant)) return -1;
        int ordinal = constant.ordinal();
        return ordinal < constants.length && constants[ordinal] == constant ? ordinal : -1;
    }

    int ordinalOf(E constant) {
        int ordinal = find(constant);
        if (ordinal < 0) throw new ClassCastException(constant.getClass() + " != " + type);
        return ordinal;
    }
}
