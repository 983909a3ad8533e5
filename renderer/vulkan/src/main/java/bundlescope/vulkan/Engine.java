package bundlescope.vulkan;

import bundlescope.vulkan.binding.DescriptorSets;
import bundlescope.vulkan.bundle.BundleRecorder;
import bundlescope.vulkan.bundle.PassPlanner;
import bundlescope.vulkan.bundle.ReplayReason;
import bundlescope.vulkan.bundle.SecondaryCache;
import bundlescope.vulkan.device.Freeable;
import bundlescope.vulkan.device.VulkanException;
import bundlescope.vulkan.kernel.IndirectChecks;
import bundlescope.vulkan.kernel.Kernels;
import bundlescope.vulkan.pass.ComputePasses;
import bundlescope.vulkan.pass.Queries;
import bundlescope.vulkan.pass.RenderPasses;
import bundlescope.vulkan.queue.Staging;
import bundlescope.vulkan.queue.Timeline;
import bundlescope.vulkan.record.DispatchRecorder;
import bundlescope.vulkan.record.DrawRecorder;
import bundlescope.vulkan.record.WorkLimits;
import bundlescope.vulkan.resource.BufferHandle;
import bundlescope.vulkan.resource.Formats;
import bundlescope.vulkan.resource.Lifetimes;
import bundlescope.vulkan.resource.Owned;
import bundlescope.vulkan.resource.Unzeroed;
import bundlescope.vulkan.transfer.BufferWrites;
import bundlescope.vulkan.transfer.Copies;
import bundlescope.vulkan.transfer.Readback;
import bundlescope.vulkan.transfer.Zeroing;
import bundlescope.webgpu.backend.Handle;
import bundlescope.webgpu.backend.Timings;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.core.DeviceRule;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TexelCopyBufferLayout;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.Limits;
import bundlescope.webgpu.type.Mode;
import bundlescope.wgsl.spirv.binary.ShaderLimitException;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Does one WebGPU device's work. It wires the parts of the back end together and keeps their memory in bounds.
///
/// Writes, zeroing and the commands of a submit all go into one command buffer, in the order of the calls, so a
/// frame makes one `vkQueueSubmit`.
final class Engine implements Freeable {
    /// How much staging memory and garbage may wait for the GPU before the CPU waits too.
    private static final long MAX_HELD_BYTES = 256 << 20;

    /// When a collection is due, a secondary that so many submits have not run gives up its bundles.
    private static final int RECENT_SUBMITS = 16;

    /// After so many objects in a row have not fitted the budget, collections become ever rarer.
    private static final int PATIENCE = 16;

    private final Timeline timeline;
    private final long memoryBudget;
    private final WorkLimits workLimits = new WorkLimits();
    private final Lifetimes lifetimes;
    private final HandleFactory factory;
    private final BufferWrites writes;
    private final Copies copies;
    private final Readback readback;
    private final Queries queries;
    private final SecondaryCache secondaries;
    private final RenderPasses renderPasses;
    private final ComputePasses computePasses;
    /// In the order in which they are freed.
    private final List<Freeable> parts;

    private boolean timesGpu;
    private long refusals;
    private long recordNanos;
    private long submitNanos;

    Engine(Timeline timeline, Formats formats, Set<FeatureName> features, Limits limits, Mode mode, long memoryBudget) {
        this.timeline = timeline;
        this.memoryBudget = memoryBudget;
        var unzeroed = new Unzeroed();
        var zeroing = new Zeroing(timeline, unzeroed);
        var staging = new Staging(timeline);
        var sets = new DescriptorSets(timeline.gpu());
        var kernels = new Kernels(timeline, sets);
        var indirect =
                new IndirectChecks(timeline, staging, kernels, features.contains(FeatureName.INDIRECT_FIRST_INSTANCE));
        var bundleRecorder = new BundleRecorder(timeline.gpu(), formats, indirect, workLimits);
        lifetimes = new Lifetimes(timeline);
        factory = new HandleFactory(timeline.gpu(), formats, sets, unzeroed);
        writes = new BufferWrites(timeline, zeroing, staging);
        copies = new Copies(timeline, zeroing, staging);
        readback = new Readback(timeline, zeroing);
        queries = new Queries(timeline, zeroing, kernels);
        secondaries = new SecondaryCache(timeline, bundleRecorder);
        renderPasses = new RenderPasses(
                timeline,
                formats,
                zeroing,
                queries,
                indirect,
                new PassPlanner(secondaries, mode),
                new DrawRecorder(timeline.gpu(), workLimits));
        computePasses = new ComputePasses(
                timeline, zeroing, queries, indirect, new DispatchRecorder(timeline.gpu(), workLimits), (int)
                        limits.get(Limit.MAX_COMPUTE_WORKGROUPS_PER_DIMENSION));
        parts = List.of(
                timeline::close,
                () -> secondaries.dropIdle(0),
                bundleRecorder,
                lifetimes::close,
                kernels,
                staging,
                sets);
    }

    Handle create(GpuObject object) {
        long bytes = HandleFactory.bytes(object);
        makeRoom(object, bytes);
        try {
            Handle handle = factory.create(object);
            return handle instanceof Owned owned ? lifetimes.tie(object, owned, bytes) : handle;
        } catch (ShaderLimitException e) {
            throw DeviceRule.internal(object, String.valueOf(e.getMessage()));
        } catch (VulkanException e) {
            if (e.isDeviceLost()) {
                throw e;
            }
            String reason = e.getMessage();
            throw e.isOutOfMemory() ? DeviceRule.outOfMemory(object, reason) : DeviceRule.internal(object, reason);
        }
    }

    private void makeRoom(GpuObject object, long bytes) {
        lifetimes.reap();
        if (lifetimes.isCollectionDue()) {
            secondaries.dropIdle(RECENT_SUBMITS);
            lifetimes.collect();
        }
        // A loop that goes on past the budget must not pay for a collection in each turn.
        if (bytes <= memoryBudget && !fits(bytes) && (refusals < PATIENCE || Long.bitCount(refusals) == 1)) {
            collectGarbage();
        }
        if (!fits(bytes)) {
            refusals++;
            throw DeviceRule.outOfMemory(
                    object,
                    "it needs %s MiB, and %s of the GPU memory budget of %s MiB are in use"
                            .formatted(mebibytes(bytes), mebibytes(lifetimes.liveBytes()), mebibytes(memoryBudget)));
        }
        refusals = bytes > 0 ? 0 : refusals;
        limitHeldMemory();
    }

    private boolean fits(long bytes) {
        return lifetimes.liveBytes() + bytes <= memoryBudget;
    }

    private static long mebibytes(long bytes) {
        return Math.ceilDiv(bytes, 1 << 20);
    }

    private void limitHeldMemory() {
        if (timeline.heldBytes() > MAX_HELD_BYTES) {
            waitIdle();
        }
    }

    void collectGarbage() {
        secondaries.dropIdle(0);
        lifetimes.collect();
        waitIdle();
    }

    void destroy(GpuObject object) {
        if (object instanceof GpuRenderBundle bundle) {
            secondaries.forget(bundle);
        } else if (object.handle() instanceof Owned owned) {
            lifetimes.release(owned);
        }
    }

    void writeBuffer(GpuBuffer buffer, long offset, MemorySegment data) {
        limitHeldMemory();
        writes.write(BufferHandle.of(buffer), offset, data);
    }

    void writeTexture(
            TexelCopyTextureInfo destination, MemorySegment data, TexelCopyBufferLayout layout, Extent3D size) {
        limitHeldMemory();
        copies.writeTexture(destination, data, layout, size);
    }

    void readBuffer(GpuBuffer buffer, long offset, MemorySegment into) {
        writes.flush();
        readback.read(BufferHandle.of(buffer), offset, into);
    }

    void readTexture(TexelCopyTextureInfo source, Extent3D size, MemorySegment into) {
        writes.flush();
        readback.read(source, size, into);
    }

    void submit(List<Command> commands) {
        limitHeldMemory();
        long start = System.nanoTime();
        if (timesGpu) {
            timeline.startClock();
        }
        writes.flush();
        for (Command command : commands) {
            record(command);
        }
        secondaries.endSubmit();
        lifetimes.reap();
        long recorded = System.nanoTime();
        timeline.submit();
        recordNanos += recorded - start;
        submitNanos += System.nanoTime() - recorded;
        workLimits.report();
    }

    private void record(Command command) {
        switch (command) {
            case Command.RenderPass pass -> renderPasses.record(pass);
            case Command.ComputePass pass -> computePasses.record(pass);
            case Command.CopyBufferToBuffer copy -> copies.bufferToBuffer(copy);
            case Command.CopyBufferToTexture copy -> copies.bufferToTexture(copy);
            case Command.CopyTextureToBuffer copy -> copies.textureToBuffer(copy);
            case Command.CopyTextureToTexture copy -> copies.textureToTexture(copy);
            case Command.ClearBuffer clear -> copies.clear(clear);
            case Command.ResolveQuerySet resolve -> queries.resolve(resolve);
        }
    }

    void waitIdle() {
        writes.flush();
        timeline.submit();
        timeline.await();
    }

    void timeGpu(boolean on) {
        timesGpu = on;
    }

    Timings timings() {
        return new Timings(recordNanos, submitNanos, timeline.gpuNanos());
    }

    @Nullable
    String replayReason(GpuRenderBundle bundle) {
        return secondaries.replayReason(bundle).map(ReplayReason::text).orElse(null);
    }

    @Override
    public void free() {
        parts.forEach(Freeable::free);
    }
}
