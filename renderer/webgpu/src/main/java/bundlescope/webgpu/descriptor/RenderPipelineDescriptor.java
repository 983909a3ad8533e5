package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.binding.GpuPipelineLayout;
import org.jspecify.annotations.Nullable;

/// A render pipeline to make. A null layout is `"auto"`.
public record RenderPipelineDescriptor(
        String label,
        @Nullable GpuPipelineLayout layout,
        VertexState vertex,
        PrimitiveState primitive,
        @Nullable DepthStencilState depthStencil,
        MultisampleState multisample,
        @Nullable FragmentState fragment) {}
