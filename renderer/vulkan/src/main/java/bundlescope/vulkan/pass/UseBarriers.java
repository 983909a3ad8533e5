package bundlescope.vulkan.pass;

import bundlescope.vulkan.queue.Barriers;
import bundlescope.vulkan.queue.Tracked;
import bundlescope.vulkan.resource.BufferHandle;
import bundlescope.vulkan.resource.TextureHandle;
import bundlescope.webgpu.usage.Access;
import bundlescope.webgpu.usage.ResourceUses;
import org.lwjgl.vulkan.VkCommandBuffer;

/// Declares to [Barriers] what a pass or a dispatch uses.
final class UseBarriers {
    private static final int MAX_DECLARED = 64;

    private UseBarriers() {}

    /// Whether going through these each frame would cost more than a barrier that may not be needed.
    static boolean areMany(ResourceUses uses) {
        return uses.count() > MAX_DECLARED;
    }

    static VkCommandBuffer commit(Barriers barriers, ResourceUses uses) {
        if (areMany(uses)) {
            return barriers.commitUndeclared();
        }
        for (ResourceUses.BufferUse use : uses.buffers()) {
            declare(barriers, BufferHandle.of(use.buffer()), use.access());
        }
        for (ResourceUses.TextureUse use : uses.textures()) {
            declare(barriers, TextureHandle.of(use.texture()), use.access());
        }
        return barriers.commit();
    }

    private static void declare(Barriers barriers, Tracked resource, int access) {
        if ((access & Access.WRITES) == 0) {
            barriers.read(resource);
        } else {
            barriers.write(resource);
        }
    }
}
