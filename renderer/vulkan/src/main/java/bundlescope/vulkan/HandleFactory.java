package bundlescope.vulkan;

import bundlescope.vulkan.binding.Descriptor;
import bundlescope.vulkan.binding.DescriptorSets;
import bundlescope.vulkan.binding.SetLayout;
import bundlescope.vulkan.binding.SetPool;
import bundlescope.vulkan.bundle.BundleHandle;
import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.pipeline.PipelineHandle;
import bundlescope.vulkan.pipeline.Recipes;
import bundlescope.vulkan.resource.*;
import bundlescope.webgpu.backend.Handle;
import bundlescope.webgpu.binding.Bound;
import bundlescope.webgpu.binding.GpuBindGroup;
import bundlescope.webgpu.binding.GpuBindGroupLayout;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.pipeline.GpuPipeline;
import bundlescope.webgpu.resource.*;
import java.util.ArrayList;
import java.util.List;

/// Makes the Vulkan side of each kind of WebGPU object.
record HandleFactory(Gpu gpu, Formats formats, DescriptorSets sets, Unzeroed unzeroed) {
    /// What the smallest object and a pipeline are taken to cost the driver.
    private static final long LEAST_BYTES = 2 << 10;

    private static final long PIPELINE_BYTES = 32 << 10;

    /// What an object will count towards the memory budget.
    static long bytes(GpuObject object) {
        return switch (object) {
            case GpuBuffer buffer -> Math.max(LEAST_BYTES, BufferHandle.allocatedSize(buffer));
            case GpuTexture texture ->
                Math.max(LEAST_BYTES, TextureShape.of(texture.descriptor()).bytes());
            case GpuQuerySet querySet -> Math.max(LEAST_BYTES, (long) querySet.count() * Long.BYTES);
            case GpuBindGroup _, GpuSampler _ -> LEAST_BYTES;
            case GpuPipeline _ -> PIPELINE_BYTES;
            default -> 0;
        };
    }

    Handle create(GpuObject object) {
        return switch (object) {
            case GpuTextureView view ->
                TextureHandle.of(view.texture()).view(view.format(), view.dimension(), view.range());
            case GpuBindGroup group -> descriptorSet(group);
            case GpuRenderBundle _ -> new BundleHandle();
            case GpuBuffer buffer -> new BufferHandle(gpu.allocator(), buffer, unzeroed);
            case GpuTexture texture -> new TextureHandle(gpu, formats, texture.descriptor(), unzeroed);
            case GpuSampler sampler -> SamplerHandle.create(gpu, sampler.descriptor());
            case GpuQuerySet querySet -> new QuerySetHandle(gpu, querySet);
            case GpuBindGroupLayout layout -> sets.pool(SetLayout.of(layout.entries()));
            case GpuPipeline pipeline -> new PipelineHandle(gpu, Recipes.of(gpu, formats, pipeline));
            default -> Handle.NONE;
        };
    }

    /// A group that is empty, or holds something destroyed, is never bound and needs no set.
    private Handle descriptorSet(GpuBindGroup group) {
        List<Descriptor> descriptors = new ArrayList<>(group.bindings().size());
        for (Bound bound : group.bindings()) {
            if (isDestroyed(bound)) {
                return Handle.NONE;
            }
            descriptors.add(descriptor(bound));
        }
        return descriptors.isEmpty()
                ? Handle.NONE
                : sets.create((SetPool) group.layout().handle(), descriptors);
    }

    private static boolean isDestroyed(Bound bound) {
        return switch (bound) {
            case Bound.Buffer it -> it.buffer().isDestroyed();
            case Bound.View it -> it.view().texture().isDestroyed();
            case Bound.Sampler _ -> false;
        };
    }

    private static Descriptor descriptor(Bound bound) {
        return switch (bound) {
            case Bound.Buffer it ->
                new Descriptor.BufferRange(BufferHandle.of(it.buffer()).vk(), it.offset(), it.size());
            case Bound.View it -> new Descriptor.Image(ViewHandle.of(it.view()).vk());
            case Bound.Sampler it ->
                new Descriptor.Sampler(
                        ((SamplerHandle) it.sampler().handle()).shared().handle());
        };
    }
}
