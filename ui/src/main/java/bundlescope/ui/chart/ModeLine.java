package bundlescope.ui.chart;

import bundlescope.webgpu.type.Mode;

/// How a mode that is not the present one is drawn. Each has its own dashes, as colour alone tells nothing.
record ModeLine(String color, double... dashes) {
    static ModeLine of(Mode mode) {
        return switch (mode) {
            case DIRECT -> new ModeLine("-color-series-4");
            case REPLAY -> new ModeLine("-color-series-5", 6, 4);
            case NATIVE -> new ModeLine("-color-series-6", 2, 3);
        };
    }
}
