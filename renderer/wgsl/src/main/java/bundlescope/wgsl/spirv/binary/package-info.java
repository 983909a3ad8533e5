/// SPIR-V's binary form: opcodes, sections, ids and basic blocks. Knows nothing of WGSL.
@NullMarked
package bundlescope.wgsl.spirv.binary;

import org.jspecify.annotations.NullMarked;
