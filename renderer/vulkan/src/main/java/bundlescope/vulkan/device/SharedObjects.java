package bundlescope.vulkan.device;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedMap;
import java.util.SequencedSet;
import org.lwjgl.vulkan.VkDevice;

/// Pipelines, layouts and samplers, kept by content and counted by user, so that a second run of a scene
/// compiles nothing. Those that nobody uses stay until newer ones push them out.
public final class SharedObjects {
    /// How many unused objects are kept.
    public static final int MAX_UNUSED = 512;

    /// All that an object is made from. Equal recipes give interchangeable objects.
    public interface Recipe {
        /// The objects that it is made of, which live as long as it does.
        default List<? extends Recipe> parts() {
            return List.of();
        }

        long create(Gpu gpu, List<Shared> parts);

        void destroy(VkDevice device, long handle);
    }

    /// An object. Each `acquire` that returned it owes one `free`.
    public final class Shared implements Freeable {
        private final Recipe recipe;
        private final long handle;
        private final List<Shared> parts;
        private int users;

        private Shared(Recipe recipe, long handle, List<Shared> parts) {
            this.recipe = recipe;
            this.parts = parts;
            this.handle = handle;
        }

        public long handle() {
            return handle;
        }

        public List<Shared> parts() {
            return parts;
        }

        @Override
        public void free() {
            release(this);
        }
    }

    private final Gpu gpu;
    private final SequencedMap<Recipe, Shared> all = new LinkedHashMap<>();
    private final SequencedSet<Shared> unused = new LinkedHashSet<>();

    SharedObjects(Gpu gpu) {
        this.gpu = gpu;
    }

    public synchronized Shared acquire(Recipe recipe) {
        Shared shared = all.get(recipe);
        if (shared == null) {
            shared = create(recipe);
            all.put(recipe, shared);
            gpu.census().add(Census.Kind.SHARED_OBJECT, 1);
        }
        if (shared.users++ == 0) {
            unused.remove(shared);
        }
        return shared;
    }

    private Shared create(Recipe recipe) {
        List<Shared> parts = new ArrayList<>();
        try {
            recipe.parts().forEach(part -> parts.add(acquire(part)));
            return new Shared(recipe, recipe.create(gpu, parts), parts);
        } catch (VulkanException e) {
            parts.forEach(Shared::free);
            throw e;
        }
    }

    private synchronized void release(Shared shared) {
        if (--shared.users == 0) {
            unused.add(shared);
        }
        if (unused.size() > MAX_UNUSED) {
            Shared oldest = unused.removeFirst();
            all.remove(oldest.recipe);
            destroy(oldest);
            oldest.parts.forEach(Shared::free);
        }
    }

    synchronized void close() {
        // Newest first, so that nothing outlives its parts.
        all.sequencedValues().reversed().forEach(this::destroy);
        all.clear();
        unused.clear();
    }

    private void destroy(Shared shared) {
        shared.recipe.destroy(gpu.device(), shared.handle);
        gpu.census().add(Census.Kind.SHARED_OBJECT, -1);
    }
}
