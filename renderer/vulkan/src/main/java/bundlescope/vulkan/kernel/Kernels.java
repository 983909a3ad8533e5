package bundlescope.vulkan.kernel;

import static org.lwjgl.vulkan.VK10.*;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;

import bundlescope.vulkan.binding.Descriptor;
import bundlescope.vulkan.binding.DescriptorSets;
import bundlescope.vulkan.binding.SetLayout;
import bundlescope.vulkan.device.Allocator.Allocation;
import bundlescope.vulkan.device.Allocator.Placement;
import bundlescope.vulkan.device.Freeable;
import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.pipeline.ComputeRecipe;
import bundlescope.vulkan.pipeline.PipelineHandle;
import bundlescope.vulkan.pipeline.PipelineLayout;
import bundlescope.vulkan.pipeline.ShaderCode;
import bundlescope.vulkan.queue.Timeline;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;

/// Runs the built-in compute shaders. Each is compiled when it is first needed.
public final class Kernels implements Freeable {
    private static final SetLayout ONE_BUFFER = new SetLayout(
            List.of(new SetLayout.Slot(0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_SHADER_STAGE_COMPUTE_BIT)));

    private final Timeline timeline;
    private final Gpu gpu;
    private final DescriptorSets sets;
    private final Map<Kernel, PipelineHandle> pipelines = new EnumMap<>(Kernel.class);

    public Kernels(Timeline timeline, DescriptorSets sets) {
        this.timeline = timeline;
        this.sets = sets;
        gpu = timeline.gpu();
    }

    public Scratch newScratch(long bytes) {
        Allocation buffer = gpu.allocator()
                .buffer(
                        bytes,
                        VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT,
                        Placement.DEVICE);
        return new Scratch(
                buffer,
                sets.create(sets.pool(ONE_BUFFER), List.of(new Descriptor.BufferRange(buffer.handle(), 0, bytes))));
    }

    /// Turns the 64-bit timestamps at the start of a scratch buffer into nanoseconds.
    public void ticksToNanoseconds(Scratch scratch, int count, float nanosPerTick) {
        long fixedPoint = Math.round(Math.scalb((double) nanosPerTick, Integer.SIZE));
        run(Kernel.TICKS_TO_NANOSECONDS, scratch, count, (int) fixedPoint, (int) (fixedPoint >>> Integer.SIZE));
    }

    /// This replaces the compute pipeline, groups and immediates that were bound.
    void run(Kernel kernel, Scratch scratch, int... immediates) {
        PipelineHandle pipeline = pipelines.computeIfAbsent(kernel, this::compile);
        VkCommandBuffer commands = timeline.barriers().write(scratch).commit();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline.vk());
            vkCmdBindDescriptorSets(
                    commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline.layout(), 0, stack.longs(scratch.set()), null);
            vkCmdPushConstants(
                    commands,
                    pipeline.layout(),
                    PipelineLayout.immediateStages(VK_PIPELINE_BIND_POINT_COMPUTE),
                    0,
                    stack.ints(immediates));
            vkCmdDispatch(
                    commands,
                    Math.ceilDiv(
                            immediates[0],
                            kernel.program().workgroupSize().getFirst().intValue()),
                    1,
                    1);
        }
    }

    private PipelineHandle compile(Kernel kernel) {
        return new PipelineHandle(
                gpu,
                new ComputeRecipe(
                        new PipelineLayout(VK_PIPELINE_BIND_POINT_COMPUTE, List.of(ONE_BUFFER)),
                        ShaderCode.of(gpu, kernel.program(), false)));
    }

    @Override
    public void free() {
        pipelines.values().forEach(PipelineHandle::free);
    }
}
