package java.util;

/** The locales that write numbers and map case as English does. Others need a JDK. */
public final class Locale implements java.io.Serializable {
    public static final Locale ROOT = new Locale("", ""), ENGLISH = new Locale("en", "");
    public static final Locale US = new Locale("en", "US"), UK = new Locale("en", "GB"), CANADA = new Locale("en", "CA");

    private static volatile Locale current = US;

    private final String language, country;

    public Locale(String language) {
        this(language, "");
    }

    public Locale(String language, String country) {
        this.language = language.toLowerCase();
        this.country = country.toUpperCase();
        boolean known = switch (this.country) {
            case "" -> language.isEmpty() || this.language.equals("en");
            case "US", "GB", "CA" -> this.language.equals("en");
            default -> false;
        };
        if (!known) {
            throw new UnsupportedOperationException("the locale " + this + " needs a JDK: run with --jdk");
        }
    }

    public static Locale of(String language, String country) {
        return new Locale(language, country);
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

    public boolean equals(Object other) {
        return other instanceof Locale locale && language.equals(locale.language) && country.equals(locale.country);
    }

    public int hashCode() {
        return (language.hashCode() * 31 * 31 + country.hashCode()) * 31;
    }

    public String toString() {
        return country.isEmpty() ? language : language + "_" + country;
    }
}
