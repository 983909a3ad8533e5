/// The Side by side and Compare panes: one scene drawn without bundles and with them, and what each way costs.
@NullMarked
package bundlescope.ui.compare;

import org.jspecify.annotations.NullMarked;
