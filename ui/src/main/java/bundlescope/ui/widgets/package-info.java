/// Small controls that the panes share, so that they look and behave alike. They know nothing of scenes.
@NullMarked
package bundlescope.ui.widgets;

import org.jspecify.annotations.NullMarked;
