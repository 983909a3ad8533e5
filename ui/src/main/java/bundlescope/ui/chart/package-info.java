/// The CPU time pane: what each frame costs, by phase and by mode.
@NullMarked
package bundlescope.ui.chart;

import org.jspecify.annotations.NullMarked;
