/// Times the frames of a scene.
@NullMarked
package bundlescope.scene.bench;

import org.jspecify.annotations.NullMarked;
