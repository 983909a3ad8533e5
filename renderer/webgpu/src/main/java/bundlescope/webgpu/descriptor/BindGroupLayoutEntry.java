package bundlescope.webgpu.descriptor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One binding of a layout. In a valid one, exactly one of the last five is set.
public record BindGroupLayoutEntry(
        long binding,
        long visibility,
        @Nullable BufferBindingLayout buffer,
        @Nullable SamplerBindingLayout sampler,
        @Nullable TextureBindingLayout texture,
        @Nullable StorageTextureBindingLayout storageTexture,
        @Nullable ExternalTextureBindingLayout externalTexture) {
    public BindGroupLayoutEntry(long binding, long visibility, BindingLayout layout) {
        this(
                binding,
                visibility,
                layout instanceof BufferBindingLayout it ? it : null,
                layout instanceof SamplerBindingLayout it ? it : null,
                layout instanceof TextureBindingLayout it ? it : null,
                layout instanceof StorageTextureBindingLayout it ? it : null,
                layout instanceof ExternalTextureBindingLayout it ? it : null);
    }

    /// The members that are set.
    public List<BindingLayout> layouts() {
        List<BindingLayout> set = new ArrayList<>(1);
        for (BindingLayout layout : Arrays.asList(buffer, sampler, texture, storageTexture, externalTexture)) {
            if (layout != null) {
                set.add(layout);
            }
        }
        return set;
    }

    /// The one member that is set in a valid entry.
    public BindingLayout layout() {
        return layouts().getFirst();
    }
}
