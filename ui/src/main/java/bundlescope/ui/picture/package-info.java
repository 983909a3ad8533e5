/// The Picture pane with its sliders, and [bundlescope.ui.picture.PictureView], which any pane may use to show pixels.
@NullMarked
package bundlescope.ui.picture;

import org.jspecify.annotations.NullMarked;
