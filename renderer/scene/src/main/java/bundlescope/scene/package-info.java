/// The scene document, and its compilation into WebGPU calls.
@NullMarked
package bundlescope.scene;

import org.jspecify.annotations.NullMarked;
