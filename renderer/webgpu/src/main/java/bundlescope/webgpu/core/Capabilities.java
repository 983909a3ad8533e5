package bundlescope.webgpu.core;

import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.descriptor.DeviceDescriptor;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.IdlEnum;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.Limits;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// The features and limits that a device gets for what it asks.
public record Capabilities(Set<FeatureName> features, Limits limits) {
    /// The features whose rules are implemented.
    public static final Set<FeatureName> KNOWN_FEATURES = Collections.unmodifiableSet(EnumSet.of(
            FeatureName.CORE_FEATURES_AND_LIMITS,
            FeatureName.TIMESTAMP_QUERY,
            FeatureName.INDIRECT_FIRST_INSTANCE,
            FeatureName.DEPTH_CLIP_CONTROL,
            FeatureName.DEPTH32FLOAT_STENCIL8,
            FeatureName.FLOAT32_FILTERABLE,
            FeatureName.RG11B10UFLOAT_RENDERABLE,
            FeatureName.BGRA8UNORM_STORAGE,
            FeatureName.TEXTURE_COMPRESSION_BC,
            FeatureName.SHADER_F16));

    /// The trackers keep a bit for each slot and each word of immediates. Eight groups and sixteen vertex buffers also
    /// never pass `maxBindGroupsPlusVertexBuffers`.
    private static final Map<Limit, Long> CEILINGS =
            Map.of(Limit.MAX_BIND_GROUPS, 8L, Limit.MAX_VERTEX_BUFFERS, 16L, Limit.MAX_IMMEDIATE_SIZE, 256L);

    /// A limit on all stages, and the limits on single stages that rise with it.
    private static final Map<Limit, List<Limit>> STAGE_LIMITS = Map.of(
            Limit.MAX_STORAGE_BUFFERS_PER_SHADER_STAGE,
                    List.of(Limit.MAX_STORAGE_BUFFERS_IN_VERTEX_STAGE, Limit.MAX_STORAGE_BUFFERS_IN_FRAGMENT_STAGE),
            Limit.MAX_STORAGE_TEXTURES_PER_SHADER_STAGE,
                    List.of(Limit.MAX_STORAGE_TEXTURES_IN_VERTEX_STAGE, Limit.MAX_STORAGE_TEXTURES_IN_FRAGMENT_STAGE));

    /// Grants a request.
    ///
    /// @throws UnsupportedException naming the first thing that cannot be given
    public static Capabilities negotiate(Adapter adapter, DeviceDescriptor request) {
        Set<FeatureName> features = EnumSet.of(FeatureName.CORE_FEATURES_AND_LIMITS);
        for (FeatureName feature : request.requiredFeatures()) {
            if (!KNOWN_FEATURES.contains(feature)) {
                throw new UnsupportedException("Bundlescope does not have the feature " + feature.idlName());
            }
            if (features.add(feature) && !adapter.features().contains(feature)) {
                throw new UnsupportedException(
                        adapter.info().name() + " does not have the feature " + feature.idlName());
            }
        }
        Limits limits = Limits.DEFAULT;
        for (var asked : request.requiredLimits().entrySet()) {
            Limit limit = IdlEnum.find(Limit.class, asked.getKey())
                    .orElseThrow(() -> new UnsupportedException("WebGPU has no limit named " + asked.getKey()));
            checkCanGive(adapter, limit, asked.getValue());
            if (limit.isBetter(asked.getValue(), limit.defaultValue())) {
                limits = limits.with(limit, asked.getValue());
            }
        }
        return new Capabilities(Collections.unmodifiableSet(features), withStagesLevelled(limits));
    }

    private static void checkCanGive(Adapter adapter, Limit limit, long value) {
        long best = Math.min(adapter.limits().get(limit), CEILINGS.getOrDefault(limit, Long.MAX_VALUE));
        if (limit.isBetter(value, best) && limit.isBetter(value, limit.defaultValue())) {
            throw new UnsupportedException("%s cannot give the limit %s = %s; its best is %s"
                    .formatted(adapter.info().name(), limit.idlName(), value, best));
        }
        if (limit.isAlignment() && Long.bitCount(value) != 1) {
            throw new UnsupportedException("The limit " + limit.idlName() + " must be a power of 2, not " + value);
        }
    }

    private static Limits withStagesLevelled(Limits asked) {
        Limits limits = asked;
        for (var family : STAGE_LIMITS.entrySet()) {
            long most = Math.max(
                    asked.get(family.getKey()),
                    family.getValue().stream().mapToLong(asked::get).max().orElseThrow());
            limits = limits.with(family.getKey(), most);
            for (Limit stage : family.getValue()) {
                limits = limits.with(stage, most);
            }
        }
        return limits;
    }
}
