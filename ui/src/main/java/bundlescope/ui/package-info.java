/// The JavaFX window.
@NullMarked
package bundlescope.ui;

import org.jspecify.annotations.NullMarked;
