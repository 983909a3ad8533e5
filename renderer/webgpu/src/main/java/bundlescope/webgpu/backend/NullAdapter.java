package bundlescope.webgpu.backend;

import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.Limits;
import bundlescope.webgpu.type.Mode;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/// An adapter that draws nothing and reads zeros, for checking a program where there is no GPU.
public final class NullAdapter implements Adapter {
    /// What desktop GPUs commonly give, so that a scene which asks for more than the defaults can still be checked.
    private static final Map<Limit, Long> RAISED = Map.ofEntries(
            Map.entry(Limit.MAX_TEXTURE_DIMENSION_1D, 16_384L),
            Map.entry(Limit.MAX_TEXTURE_DIMENSION_2D, 16_384L),
            Map.entry(Limit.MAX_TEXTURE_ARRAY_LAYERS, 2_048L),
            Map.entry(Limit.MAX_SAMPLED_TEXTURES_PER_SHADER_STAGE, 48L),
            Map.entry(Limit.MAX_STORAGE_BUFFERS_PER_SHADER_STAGE, 16L),
            Map.entry(Limit.MAX_STORAGE_BUFFERS_IN_VERTEX_STAGE, 16L),
            Map.entry(Limit.MAX_STORAGE_BUFFERS_IN_FRAGMENT_STAGE, 16L),
            Map.entry(Limit.MAX_STORAGE_TEXTURES_PER_SHADER_STAGE, 8L),
            Map.entry(Limit.MAX_STORAGE_TEXTURES_IN_VERTEX_STAGE, 8L),
            Map.entry(Limit.MAX_STORAGE_TEXTURES_IN_FRAGMENT_STAGE, 8L),
            Map.entry(Limit.MAX_STORAGE_BUFFER_BINDING_SIZE, 1L << 30),
            Map.entry(Limit.MAX_BUFFER_SIZE, 1L << 30),
            Map.entry(Limit.MAX_VERTEX_ATTRIBUTES, 30L),
            Map.entry(Limit.MAX_INTER_STAGE_SHADER_VARIABLES, 28L),
            Map.entry(Limit.MAX_COLOR_ATTACHMENT_BYTES_PER_SAMPLE, 128L),
            Map.entry(Limit.MAX_COMPUTE_WORKGROUP_STORAGE_SIZE, 32_768L),
            Map.entry(Limit.MAX_COMPUTE_INVOCATIONS_PER_WORKGROUP, 1_024L),
            Map.entry(Limit.MAX_COMPUTE_WORKGROUP_SIZE_X, 1_024L),
            Map.entry(Limit.MAX_COMPUTE_WORKGROUP_SIZE_Y, 1_024L));

    @Override
    public AdapterInfo info() {
        return new AdapterInfo("No device", "validation only", AdapterInfo.Kind.NONE);
    }

    @Override
    public Set<FeatureName> features() {
        return EnumSet.allOf(FeatureName.class);
    }

    @Override
    public Limits limits() {
        Limits limits = Limits.DEFAULT;
        for (var raised : RAISED.entrySet()) {
            limits = limits.with(raised.getKey(), raised.getValue());
        }
        return limits;
    }

    @Override
    public Backend open(Set<FeatureName> features, Limits limits, Mode mode) {
        return new NullBackend();
    }

    @Override
    public void close() {}
}
