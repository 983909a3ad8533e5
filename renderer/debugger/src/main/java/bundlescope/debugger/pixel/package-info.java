/// Finds what became of a draw's fragments, at one pixel or anywhere, with occlusion queries around variants of its
/// pipeline.
@NullMarked
package bundlescope.debugger.pixel;

import org.jspecify.annotations.NullMarked;
