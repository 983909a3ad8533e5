/// The view models that all panes share: the document, the selection, playback, notices, jobs and settings.
/// They hold no controls, and are used on the FX thread only.
@NullMarked
package bundlescope.ui.workspace;

import org.jspecify.annotations.NullMarked;
