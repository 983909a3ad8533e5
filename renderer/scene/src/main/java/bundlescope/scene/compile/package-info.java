/// Checks a scene's grammar and compiles it into the nodes of [bundlescope.scene.machine], which call WebGPU.
@NullMarked
package bundlescope.scene.compile;

import org.jspecify.annotations.NullMarked;
