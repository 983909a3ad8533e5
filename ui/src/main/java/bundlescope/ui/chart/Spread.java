package bundlescope.ui.chart;

import bundlescope.debugger.engine.FrameCost;
import bundlescope.ui.widgets.Times;
import java.util.List;
import java.util.function.ToLongFunction;

/// The median of some times, and the range that holds four in five of them, in nanoseconds.
record Spread(long low, long median, long high) {
    /// @param costs at least one
    static Spread of(List<FrameCost> costs, ToLongFunction<FrameCost> nanos) {
        long[] sorted = costs.stream().mapToLong(nanos).sorted().toArray();
        return new Spread(sorted[sorted.length / 10], sorted[sorted.length / 2], sorted[sorted.length * 9 / 10]);
    }

    static Spread ofCpu(List<FrameCost> costs) {
        return of(costs, cost -> cost.cpu().cpuNanos());
    }

    String range() {
        return Times.format((double) low) + " – " + Times.format((double) high);
    }
}
