package bundlescope.debugger.compare;

import bundlescope.debugger.engine.FrameCost;
import bundlescope.debugger.measure.BrowserFigures;
import bundlescope.debugger.text.Times;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.ToLongFunction;

/// The median of some times, and the range that holds four in five of them, in nanoseconds.
public record Spread(long low, long median, long high) {
    /// Of at least one sample.
    public static <T> Spread of(Collection<T> samples, ToLongFunction<T> nanos) {
        return of(samples.stream().mapToLong(nanos).toArray());
    }

    public static Spread of(long... nanos) {
        long[] sorted = Arrays.stream(nanos).sorted().toArray();
        int tenth = sorted.length / 10;
        return new Spread(sorted[tenth], sorted[sorted.length / 2], sorted[sorted.length - 1 - tenth]);
    }

    public static Spread of(BrowserFigures.Samples samples) {
        return of(samples.micros(), micros -> Math.round(micros * 1e3));
    }

    public static Spread ofCpu(Collection<FrameCost> costs) {
        return of(costs, cost -> cost.cpu().cpuNanos());
    }

    public String range() {
        return Times.format(low) + " – " + Times.format(high);
    }
}
