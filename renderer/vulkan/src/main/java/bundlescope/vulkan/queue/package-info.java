/// Batches of GPU work: their command buffers, barriers and staging memory, and waiting for them.
@NullMarked
package bundlescope.vulkan.queue;

import org.jspecify.annotations.NullMarked;
