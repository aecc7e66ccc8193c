package java.lang;

import java.util.HashMap;

/** What a loader's setDefaultAssertionStatus and its kin have been told (JLS 14.10). It outranks -ea and -da. */
final class AssertionSettings {
    final HashMap<String, Boolean> classes = new HashMap<>();
    /** The unnamed package's key is null. */
    final HashMap<String, Boolean> packages = new HashMap<>();
    /** Null leaves the rest to the command line. */
    Boolean otherwise;

    /** The most specific setting for the class, or null. */
    Boolean of(String name) {
        if (classes.containsKey(name)) return classes.get(name);
        if (name.indexOf('.') < 0) return packages.getOrDefault(null, otherwise);
        for (int dot = name.lastIndexOf('.'); dot > 0; dot = name.lastIndexOf('.', dot - 1)) {
            Boolean setting = packages.get(name.substring(0, dot));
            if (setting != null) return setting;
        }
        return otherwise;
    }
}
