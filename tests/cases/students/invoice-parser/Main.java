// An invoice is read with Scanner's delimiters and patterns, totalled with BigDecimal, and printed with NumberFormat.
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.NumberFormat;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Scanner;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

public class Main {
    record Item(String name, int quantity, BigDecimal price) {
        BigDecimal total() {
            return price.multiply(new BigDecimal(quantity));
        }
    }

    static final String INVOICE = """
            Invoice #2041 for Ada Lovelace <ada@example.org>
            coffee beans, 3, 12.50
            paper filters , 10 ,0.35
            burr grinder, 1, 1299.99
            """;

    public static void main(String[] args) {
        Scanner in = new Scanner(INVOICE);
        in.findInLine("#(\\d+) for ([\\w ]+) <(.+)>");
        MatchResult header = in.match();
        System.out.println(header.group(2).toUpperCase() + " / " + header.group(1) + " / "
                + header.group(3).replaceAll("(?<=.).(?=.*@)", "*"));
        in.nextLine();
        in.useDelimiter("\\s*,\\s*|\\R");
        List<Item> items = new ArrayList<>();
        while (in.hasNext()) items.add(new Item(in.next(), in.nextInt(), in.nextBigDecimal()));

        NumberFormat money = NumberFormat.getCurrencyInstance(new Locale("en", "US"));
        NumberFormat percent = NumberFormat.getPercentInstance();
        percent.setMinimumFractionDigits(1);
        BigDecimal sum = items.stream().map(Item::total).reduce(BigDecimal.ZERO, BigDecimal::add);
        for (Item item : items) {
            String title = Pattern.compile("\\b\\w").matcher(item.name()).replaceAll(letter ->
                    letter.group().toUpperCase());
            BigDecimal share = item.total().divide(sum, 4, RoundingMode.HALF_UP);
            System.out.printf("%-15s %3d %12s %7s%n", title, item.quantity(), money.format(item.total()),
                    percent.format(share));
        }
        System.out.printf("Tax %,.2f on %s%n", sum.multiply(new BigDecimal("0.0825")),
                new DecimalFormat("$#,##0.00;($#,##0.00)").format(sum.negate()));

        for (String paid : "$1,400.00;$7;fourteen".split(";")) {
            try {
                System.out.println(money.parse(paid));
            } catch (ParseException e) {
                System.out.println(e.getMessage() + " at " + e.getErrorOffset());
            }
        }

        Map<String, String> values = Map.of("name", "Ada", "sum", money.format(sum));
        Matcher blank = Pattern.compile("\\{\\{(?<key>\\w+)}}").matcher("Dear {{name}}, you owe {{sum}}.");
        StringBuffer letter = new StringBuffer();
        while (blank.find()) blank.appendReplacement(letter, Matcher.quoteReplacement(values.get(blank.group("key"))));
        System.out.println(blank.appendTail(letter));

        Map<Integer, String> byLength = INVOICE.lines().skip(1).flatMap(Pattern.compile("\\P{Alpha}+")::splitAsStream)
                .collect(Collectors.groupingBy(String::length, TreeMap::new, Collectors.joining("+")));
        System.out.println(byLength);
        String camelCase = "(?<=[a-z\\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])";
        System.out.println(String.join("_", "parseHTTPResponse2Fast".split(camelCase)));
        System.out.println(List.of("a,\"b,c\",d".split(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)")));
    }
}
