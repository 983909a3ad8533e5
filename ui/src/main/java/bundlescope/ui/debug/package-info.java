/// The panes that look into one frame: stepping, State, Resources and Pixel.
@NullMarked
package bundlescope.ui.debug;

import org.jspecify.annotations.NullMarked;
