/// The Timeline pane: a lane for each bundle, and under it one for each thing that it reads, across frames.
@NullMarked
package bundlescope.ui.timeline;

import org.jspecify.annotations.NullMarked;
