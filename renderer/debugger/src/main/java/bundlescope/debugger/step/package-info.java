/// What a captured frame looks like after any of its commands: the attachments, their overlays, and the state.
@NullMarked
package bundlescope.debugger.step;

import org.jspecify.annotations.NullMarked;
