/// The window's look: fonts, the light and dark colours, and the styles that all panes share.
@NullMarked
package bundlescope.ui.theme;

import org.jspecify.annotations.NullMarked;
