/// WGSL's built-in functions as SPIR-V, one table for each family. Uses `spirv.emit`.
@NullMarked
package bundlescope.wgsl.spirv.builtin;

import org.jspecify.annotations.NullMarked;
