package bundlescope.debugger.text;

import java.util.Locale;

/// Writes lengths of time the same way everywhere.
public final class Times {
    private Times() {}

    /// Three significant figures and a unit: `8.25 µs`, `412 µs`, `16.7 ms`.
    public static String format(double nanos) {
        if (nanos < 0) {
            return "-" + format(-nanos);
        }
        if (nanos >= 999.5e6) {
            return figures(nanos / 1e9) + " s";
        }
        return nanos >= 999.5e3 ? figures(nanos / 1e6) + " ms" : figures(nanos / 1e3) + " µs";
    }

    public static String format(long nanos) {
        return format((double) nanos);
    }

    /// Microseconds to one decimal, for JSON and CSV.
    public static double micros(long nanos) {
        return Math.rint((double) nanos / 100) / 10;
    }

    private static String figures(double value) {
        return String.format(Locale.ROOT, value >= 99.95 ? "%.0f" : value >= 9.995 ? "%.1f" : "%.2f", value);
    }
}
