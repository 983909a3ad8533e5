/// WebGPU's dictionaries as records, with the IDL's names and order. An unsigned number is a `long`. They check
/// nothing.
@NullMarked
package bundlescope.webgpu.descriptor;

import org.jspecify.annotations.NullMarked;
