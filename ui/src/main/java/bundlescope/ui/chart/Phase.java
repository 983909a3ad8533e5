package bundlescope.ui.chart;

import bundlescope.debugger.engine.FrameCost;
import bundlescope.scene.run.FrameTimes;
import java.util.function.ToLongFunction;

/// The parts of a frame's CPU time, from the foot of a bar to its top.
enum Phase {
    STEPS("Steps and validation", "-color-series-1", FrameTimes::stepNanos),
    RECORD("Vulkan recording", "-color-series-2", FrameTimes::recordNanos),
    SUBMIT("Submit", "-color-series-3", FrameTimes::submitNanos);

    private final String title;
    private final String color;
    private final ToLongFunction<FrameTimes> part;

    Phase(String title, String color, ToLongFunction<FrameTimes> part) {
        this.title = title;
        this.color = color;
        this.part = part;
    }

    String title() {
        return title;
    }

    String color() {
        return color;
    }

    long nanos(FrameCost cost) {
        return part.applyAsLong(cost.cpu());
    }
}
