package bundlescope.debugger.bundle;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.trace.TracedBundle;
import bundlescope.debugger.trace.Use;
import bundlescope.webgpu.binding.Bound;
import bundlescope.webgpu.binding.GpuBindGroup;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuSampler;
import bundlescope.webgpu.resource.GpuTexture;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/// An object that a bundle holds: by a command, or inside a bind group.
///
/// @param roles what a buffer or a texture is to the bundle's draws; none if no draw uses it
public record Holding(GpuObject object, Set<Use.Role> roles) {
    /// Pipelines, then bind groups, buffers, textures and samplers, each in the order of first use.
    public static List<Holding> allOf(TracedBundle bundle) {
        Map<GpuObject, Set<Use.Role>> roles = new LinkedHashMap<>();
        for (GpuObject held : bundle.held().distinct().toList()) {
            Stream<GpuObject> inside = held instanceof GpuBindGroup group
                    ? group.bindings().stream().map(Holding::objectOf)
                    : Stream.empty();
            Stream.concat(Stream.of(held), inside)
                    .forEach(object -> roles.computeIfAbsent(object, _ -> EnumSet.noneOf(Use.Role.class)));
        }
        bundle.uses().forEach(use -> requireNonNull(roles.get(use.resource())).add(use.role()));
        List<Class<?>> order = List.of(
                GpuRenderPipeline.class, GpuBindGroup.class, GpuBuffer.class, GpuTexture.class, GpuSampler.class);
        return roles.entrySet().stream()
                .map(entry -> new Holding(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingInt(
                        holding -> order.indexOf(holding.object().getClass())))
                .toList();
    }

    /// Whether the bundle sees its contents as they are when it runs.
    public boolean isLive() {
        return object instanceof GpuBuffer || object instanceof GpuTexture;
    }

    private static GpuObject objectOf(Bound bound) {
        return switch (bound) {
            case Bound.Buffer range -> range.buffer();
            case Bound.View view -> view.view().texture();
            case Bound.Sampler sampler -> sampler.sampler();
        };
    }
}
