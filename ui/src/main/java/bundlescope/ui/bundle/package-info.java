/// The Bundle pane: every bundle of the trace, and of one its commands, its fit with passes and what it holds.
@NullMarked
package bundlescope.ui.bundle;

import org.jspecify.annotations.NullMarked;
