package java.util;

/** The locales that write numbers and map case as English does. Others need a JDK. */
public final class Locale implements java.io.Serializable {
    public static final Locale ROOT = new Locale("", ""), ENGLISH = new Locale("en", "");
    public static final Locale US = new Locale("en", "US"), UK = new Locale("en", "GB"), CANADA = new Locale("en", "CA");

    private static volatile Locale current = US;

    private final String language, country;

    private Locale(String language, String country) {
        this.language = language;
        this.country = country;
    }

    public static Locale getDefault() {
        return current;
    }

    public static void setDefault(Locale locale) {
        current = Objects.requireNonNull(locale, "Can't set default locale to NULL");
    }

    public String getLanguage() {
        return language;
    }

    public String getCountry() {
        return country;
    }

    public String toString() {
        return country.isEmpty() ? language : language + "_" + country;
    }
}
