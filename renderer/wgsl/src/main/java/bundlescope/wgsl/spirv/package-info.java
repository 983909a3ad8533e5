/// Writes a checked entry point as a SPIR-V module for Vulkan 1.2. Start at [bundlescope.wgsl.spirv.Spirv].
@NullMarked
package bundlescope.wgsl.spirv;

import org.jspecify.annotations.NullMarked;
