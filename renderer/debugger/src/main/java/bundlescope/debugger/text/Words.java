package bundlescope.debugger.text;

import java.text.NumberFormat;
import java.util.Locale;

/// Counts and frames in words.
public final class Words {
    private Words() {}

    /// `1 draw`, `10,000 draws`.
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /// `10,000`, `0.25`: at most three decimals.
    public static String number(double value) {
        return NumberFormat.getInstance(Locale.ROOT).format(value + 0.0);
    }

    /// `setup` for -1, else `frame 3`.
    public static String frame(int frame) {
        return frame < 0 ? "setup" : "frame " + frame;
    }

    /// `frame 3`, `frames 0 to 2`, `setup to frame 2`.
    public static String frames(int first, int last) {
        if (first == last) {
            return frame(first);
        }
        return first < 0 ? "setup to " + frame(last) : "frames " + first + " to " + last;
    }

    public static String capitalized(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
