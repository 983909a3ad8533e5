/// The start page, with the samples as pictures and the recent files; and the Notes pane, which introduces the scene
/// that is open and flips a pitfall between broken and fixed.
@NullMarked
package bundlescope.ui.start;

import org.jspecify.annotations.NullMarked;
