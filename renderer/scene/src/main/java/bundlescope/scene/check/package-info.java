/// Runs a scene from start to end, and holds what happens against what it expects.
/// The command line, the window and the minimiser all check through here.
@NullMarked
package bundlescope.scene.check;

import org.jspecify.annotations.NullMarked;
