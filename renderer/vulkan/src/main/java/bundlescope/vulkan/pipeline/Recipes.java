package bundlescope.vulkan.pipeline;

import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;

import bundlescope.vulkan.binding.SetLayout;
import bundlescope.vulkan.binding.SetPool;
import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.resource.Formats;
import bundlescope.vulkan.resource.TargetFormats;
import bundlescope.webgpu.binding.GpuBindGroupLayout;
import bundlescope.webgpu.binding.GpuPipelineLayout;
import bundlescope.webgpu.descriptor.RenderPipelineDescriptor;
import bundlescope.webgpu.pipeline.GpuComputePipeline;
import bundlescope.webgpu.pipeline.GpuPipeline;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.type.PrimitiveTopology;
import bundlescope.wgsl.Program;
import bundlescope.wgsl.reflect.BuiltinValue;
import java.util.ArrayList;
import java.util.List;

/// Boils a WebGPU pipeline down to its content: no label, and no object of any one device.
public final class Recipes {
    private Recipes() {}

    public static PipelineRecipe of(Gpu gpu, Formats formats, GpuPipeline pipeline) {
        return switch (pipeline) {
            case GpuComputePipeline compute ->
                new ComputeRecipe(
                        layout(VK_PIPELINE_BIND_POINT_COMPUTE, compute.layout()),
                        ShaderCode.of(gpu, compute.program(), false));
            case GpuRenderPipeline render -> render(gpu, formats, render);
        };
    }

    private static RenderRecipe render(Gpu gpu, Formats formats, GpuRenderPipeline pipeline) {
        RenderPipelineDescriptor descriptor = pipeline.descriptor();
        boolean drawsPoints = descriptor.primitive().topology() == PrimitiveTopology.POINT_LIST;
        ShaderCode vertex = ShaderCode.of(gpu, pipeline.vertexProgram(), drawsPoints);
        Program fragment = pipeline.fragmentProgram();
        return new RenderRecipe(
                layout(VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline.layout()),
                fragment == null ? List.of(vertex) : List.of(vertex, ShaderCode.of(gpu, fragment, false)),
                fragment != null && fragment.entryPoint().builtinOutputs().contains(BuiltinValue.FRAG_DEPTH),
                pipeline.isWireframe(),
                new ArrayList<>(descriptor.vertex().buffers()),
                descriptor.primitive(),
                descriptor.depthStencil(),
                descriptor.multisample(),
                new ArrayList<>(pipeline.colorTargets()),
                TargetFormats.of(pipeline.targets(), formats));
    }

    private static PipelineLayout layout(int bindPoint, GpuPipelineLayout layout) {
        List<SetLayout> sets = new ArrayList<>();
        for (int index = 0; index < layout.groupCount(); index++) {
            GpuBindGroupLayout group = layout.group(index);
            sets.add(group == null ? SetLayout.EMPTY : ((SetPool) group.handle()).layout());
        }
        return new PipelineLayout(bindPoint, sets);
    }
}
