/// The window's own controls around the panes: the top bar, the status bar, and the View and Help menus.
@NullMarked
package bundlescope.ui.chrome;

import org.jspecify.annotations.NullMarked;
