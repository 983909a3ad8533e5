/// Buffers, textures, views, samplers and query sets.
@NullMarked
package bundlescope.webgpu.resource;

import org.jspecify.annotations.NullMarked;
