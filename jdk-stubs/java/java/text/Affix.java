package java.text;

import java.util.ArrayList;
import java.util.List;

/** What a DecimalFormat writes before or after the digits: plain text, and signs that its symbols will spell. */
record Affix(List<Piece> pieces) {
    static final String PERCENT = "%", PER_MILLE = "\u2030", MINUS = "-";
    static final String CURRENCY = "\u00A4", CURRENCY_CODE = "\u00A4\u00A4";
    static final Affix EMPTY = new Affix(List.of());

    record Piece(String text, boolean isSign) {
        String expand(DecimalFormatSymbols symbols) {
            if (!isSign) return text;
            return switch (text) {
                case PERCENT -> String.valueOf(symbols.getPercent());
                case PER_MILLE -> String.valueOf(symbols.getPerMill());
                case MINUS -> String.valueOf(symbols.getMinusSign());
                case CURRENCY -> symbols.getCurrencySymbol();
                default -> symbols.getInternationalCurrencySymbol();
            };
        }
    }

    /** Plain text joins the plain text before it, so that equal affixes have equal pieces. */
    Affix plus(String text, boolean isSign) {
        if (text.isEmpty()) return this;
        List<Piece> longer = new ArrayList<>(pieces);
        int last = longer.size() - 1;
        if (!isSign && last >= 0 && !longer.get(last).isSign) text = longer.remove(last).text.concat(text);
        longer.add(new Piece(text, isSign));
        return new Affix(longer);
    }

    Affix afterMinus() {
        List<Piece> longer = new ArrayList<>(pieces);
        longer.add(0, new Piece(MINUS, true));
        return new Affix(longer);
    }

    String expand(DecimalFormatSymbols symbols) {
        String text = "";
        for (Piece piece : pieces) text += piece.expand(symbols);
        return text;
    }
}
