/// The services that the window and the command line share: the one thread that owns the device, and the player that
/// runs a scene frame by frame on it.
@NullMarked
package bundlescope.debugger.engine;

import org.jspecify.annotations.NullMarked;
