package bundlescope.wgsl;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/// One line of a table in `rules/`: `ok :: source`, or `a part of the error's text :: source`.
///
/// A line `within: text` puts the sources after it in place of the `%` in that text. A line that starts with `#` is a
/// heading.
public record RuleCase(String name, String expected, String source) {
    private static final List<String> TABLES = List.of(
            "syntax",
            "names",
            "declarations",
            "expressions",
            "constants",
            "statements",
            "entry-points",
            "aliasing",
            "uniformity",
            "buffer-views",
            "habits");
    private static final String WITHIN = "within: ";

    public static List<RuleCase> all() throws IOException {
        List<RuleCase> cases = new ArrayList<>();
        for (String table : TABLES) {
            String frame = "%";
            for (String line : read(table).lines().toList()) {
                if (line.startsWith(WITHIN)) {
                    frame = line.substring(WITHIN.length());
                } else if (!line.isEmpty() && !line.startsWith("#")) {
                    String[] halves = line.split(" ::", 2);
                    cases.add(new RuleCase(table + ":" + halves[1], halves[0], frame.replace("%", halves[1])));
                }
            }
        }
        return cases;
    }

    public boolean isValid() {
        return expected.equals("ok");
    }

    @Override
    public String toString() {
        return name;
    }

    private static String read(String table) throws IOException {
        try (InputStream input = RuleCase.class.getResourceAsStream("rules/" + table + ".txt")) {
            return new String(input.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
