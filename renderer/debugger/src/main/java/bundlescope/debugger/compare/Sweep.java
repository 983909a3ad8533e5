package bundlescope.debugger.compare;

import bundlescope.debugger.text.Words;
import bundlescope.scene.Param;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.bench.FaultyScene;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/// A comparison at each of several values of one param.
///
/// @param points by rising value; at least one
/// @param skipped why each value that is missing could not be timed
public record Sweep(String param, List<Point> points, List<String> skipped) {
    private static final int EVEN_STEPS = 10;

    public record Point(double value, Comparison result) {
        public boolean gains() {
            return result.saving().kind() == Difference.Kind.GAIN;
        }
    }

    /// Two neighbouring values: bundles gain at `gain` and at every value beyond it, but not at `noGain`.
    public record BreakEven(double noGain, double gain) {}

    /// The values of a param to try.
    ///
    /// @param whole whether to keep to whole numbers
    public record Range(String param, double from, double to, boolean whole) {
        /// The range of the param's slider.
        public static Range of(Param param) {
            return new Range(param.name(), param.min(), param.max(), param.isWhole());
        }

        /// The same param between two numbers as a user wrote them.
        ///
        /// @throws IllegalArgumentException with the reason, if they are not numbers that rise
        public Range between(String lowText, String highText) {
            double low = number(lowText);
            double high = number(highText);
            if (low >= high) {
                throw new IllegalArgumentException("the range from " + lowText + " to " + highText + " does not rise");
            }
            return new Range(param, low, high, whole && low == Math.rint(low) && high == Math.rint(high));
        }

        /// Whether it spans so many powers of ten that it takes a logarithmic scale.
        public boolean isWide() {
            return from >= 0 && to >= 30 * start();
        }

        /// The ends, and between them 1, 3, 10, 30 and so on if it is wide, or else even steps.
        public List<Double> values() {
            DoubleStream between = isWide()
                    ? DoubleStream.iterate(Math.pow(10, Math.floor(Math.log10(start()))), at -> at < to, at -> at * 10)
                            .flatMap(power -> DoubleStream.of(power, 3 * power))
                    : IntStream.range(1, EVEN_STEPS).mapToDouble(step -> from + (to - from) * step / EVEN_STEPS);
            DoubleStream inside =
                    between.map(value -> whole ? Math.rint(value) : value).filter(value -> value > from && value < to);
            return DoubleStream.concat(DoubleStream.of(from, to), inside)
                    .sorted()
                    .distinct()
                    .boxed()
                    .toList();
        }

        private static double number(String text) {
            if (!text.matches("-?\\d{1,15}(\\.\\d{1,15})?(e-?\\d)?")) {
                throw new IllegalArgumentException("'" + text + "' is not a number");
            }
            return Double.parseDouble(text);
        }

        private double start() {
            return from > 0 ? from : 1;
        }
    }

    /// Compares the scene at each value. One at which it has errors, or nothing to compare, is skipped.
    ///
    /// @throws SceneException if that leaves none
    /// @throws CancellationException once the comparer is cancelled
    public static Sweep of(Scene scene, Range range, Comparer comparer) {
        List<Double> values = range.values();
        var points = new ArrayList<Point>();
        var skipped = new ArrayList<String>();
        for (double value : values) {
            int done = points.size() + skipped.size();
            String place = range.param() + " = " + Words.number(value);
            var atPoint = new Comparer(
                    comparer.adapter(),
                    comparer.effort(),
                    comparer.cancelled(),
                    (fraction, _) -> comparer.listener().report((done + fraction) / values.size(), place));
            try {
                points.add(new Point(value, atPoint.compare(scene.withParam(range.param(), value))));
            } catch (FaultyScene faulty) {
                skipped.add("Skipped " + place + ": " + faulty.error().message());
            } catch (SceneException trouble) {
                skipped.add("Skipped " + place + ": " + trouble.reason());
            }
        }
        if (points.isEmpty()) {
            throw new SceneException(
                    SceneException.Kind.FAILED, "No value could be timed. " + skipped.getFirst(), Pointer.ROOT);
        }
        return new Sweep(range.param(), List.copyOf(points), List.copyOf(skipped));
    }

    /// Where bundles start to gain, or stop; empty if they gain at both ends of the range or at neither.
    public Optional<BreakEven> breakEven() {
        boolean rising = points.getLast().gains();
        if (points.getFirst().gains() == rising) {
            return Optional.empty();
        }
        List<Point> fromGain = rising ? points.reversed() : points;
        int gaining = (int) fromGain.stream().takeWhile(Point::gains).count();
        return Optional.of(new BreakEven(
                fromGain.get(gaining).value(), fromGain.get(gaining - 1).value()));
    }

    /// The outcome in a sentence.
    public String verdict() {
        long gains = points.stream().filter(Point::gains).count();
        String range = param + " from " + Words.number(points.getFirst().value()) + " to "
                + Words.number(points.getLast().value());
        return breakEven()
                .map(at -> "The break-even lies between %s = %s and %s: bundles gain from there %s."
                        .formatted(
                                param,
                                Words.number(Math.min(at.noGain(), at.gain())),
                                Words.number(Math.max(at.noGain(), at.gain())),
                                at.gain() > at.noGain() ? "up" : "down"))
                .orElseGet(() -> gains == 0
                        ? "There is no break-even: bundles gain nothing measurable for " + range + "."
                        : gains == points.size()
                                ? "Bundles gain at every value of " + range + "."
                                : "There is no clear break-even: bundles gain at %d of %d values of %s."
                                        .formatted(gains, points.size(), range));
    }
}
