// A pattern switch resumes its search behind a label whose guard fails, for every kind of label.
import java.util.*;

public class Main {
    sealed interface Token permits Sign, Word {}
    enum Sign implements Token { PLUS { public String toString() { return "+"; } }, MINUS, STAR }
    record Word(String text) implements Token {}

    static boolean guard(String name, boolean result) {
        System.out.print(name + "? ");
        return result;
    }

    static String token(Token token) {
        return switch (token) {
            case Sign.PLUS -> "plus";
            case Sign sign when guard("star", sign == Sign.STAR) -> "star";
            case Word(String text) when guard("empty", text.isEmpty()) -> "nothing";
            case Word word when guard("short", word.text().length() < 3) -> "short";
            case Sign sign -> "sign";
            case Word word -> "word";
        };
    }

    static String constants(Integer number, Character letter, String text, Sign sign) {
        return switch (number) { case 1, 2 -> "few"; case Integer n when n < 0 -> "negative"; case null, default -> "many"; }
                + switch (letter) { case 'a' -> " a"; case Character c when c > 'm' -> " late"; default -> " early"; }
                + switch (text) { case null -> " null"; case "Aa" -> " Aa"; case String s -> " text"; }
                + switch (sign) { case PLUS -> " plus"; case Sign s when s.ordinal() > 1 -> " last"; case Sign s -> " other"; };
    }

    public static void main(String[] args) {
        for (Token token : List.of(Sign.PLUS, Sign.MINUS, Sign.STAR, new Word(""), new Word("to"), new Word("long"))) {
            System.out.println(token(token));
        }
        System.out.println(constants(2, 'a', "Aa", Sign.PLUS));
        System.out.println(constants(-1, 'z', "BB", Sign.STAR));
        System.out.println(constants(null, 'b', null, Sign.MINUS));
    }
}
