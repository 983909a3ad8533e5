/// Bind groups, their layouts and pipeline layouts.
@NullMarked
package bundlescope.webgpu.binding;

import org.jspecify.annotations.NullMarked;
