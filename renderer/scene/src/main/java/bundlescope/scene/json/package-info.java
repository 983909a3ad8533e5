/// An immutable JSON tree with structural sharing, pointers into it, and its reading and writing.
/// Knows nothing of WebGPU.
@NullMarked
package bundlescope.scene.json;

import org.jspecify.annotations.NullMarked;
