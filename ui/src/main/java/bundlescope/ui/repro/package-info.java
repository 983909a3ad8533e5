/// The Repro menu and its sheets: capture, save as repro, minimise, export and bug report; and the JavaScript pane.
@NullMarked
package bundlescope.ui.repro;

import org.jspecify.annotations.NullMarked;
