/// WGSL's types, values, operators and memory accesses as SPIR-V instructions.
/// Uses `spirv.binary`. Knows nothing of expressions or statements.
@NullMarked
package bundlescope.wgsl.spirv.emit;

import org.jspecify.annotations.NullMarked;
