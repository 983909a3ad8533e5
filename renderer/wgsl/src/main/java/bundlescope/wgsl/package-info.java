/// WGSL to a checked tree, its reflection, and SPIR-V.
@NullMarked
package bundlescope.wgsl;

import org.jspecify.annotations.NullMarked;
