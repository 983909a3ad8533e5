/// Shader modules and pipelines. The only user of the WGSL compiler's reflection.
@NullMarked
package bundlescope.webgpu.pipeline;

import org.jspecify.annotations.NullMarked;
