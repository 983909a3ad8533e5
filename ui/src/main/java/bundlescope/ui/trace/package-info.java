/// The trace of the document that the Problems, Bundle and Timeline panes share, and their links to its steps.
@NullMarked
package bundlescope.ui.trace;

import org.jspecify.annotations.NullMarked;
