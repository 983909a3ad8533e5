/// What a feature plugs into: the docks that hold panes, the menus, and sheets that ask the user something.
/// Knows the workspace and the widgets, and no pane.
@NullMarked
package bundlescope.ui.frame;

import org.jspecify.annotations.NullMarked;
