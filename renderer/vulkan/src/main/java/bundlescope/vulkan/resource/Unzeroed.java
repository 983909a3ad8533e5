package bundlescope.vulkan.resource;

import java.util.LinkedHashSet;
import java.util.Set;

/// The resources that a draw could read and that still hold stale memory. While there are none, a pass need not
/// look through what it uses.
public record Unzeroed(Set<BufferHandle> buffers, Set<TextureHandle> textures) {
    public Unzeroed() {
        this(new LinkedHashSet<>(), new LinkedHashSet<>());
    }
}
