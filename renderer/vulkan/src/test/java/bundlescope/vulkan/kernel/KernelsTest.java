package bundlescope.vulkan.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.vulkan.binding.DescriptorSets;
import bundlescope.vulkan.device.Allocator.Placement;
import bundlescope.vulkan.device.Freeable;
import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.device.Instance;
import bundlescope.vulkan.device.NoDeviceException;
import bundlescope.vulkan.queue.Staging.Chunk;
import bundlescope.vulkan.queue.Timeline;
import bundlescope.vulkan.transfer.Copies;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class KernelsTest {
    /// The drivers that tests run on count in nanoseconds already, so no scene reaches this kernel there.
    @Test
    void ticksBecomeNanosecondsInAllSixtyFourBits() throws NoDeviceException {
        long[] ticks = {0, 4, 0xFFFF_FFFCL, 0x12_3456_789A_BCD0L};
        long bytes = (long) ticks.length * Long.BYTES;
        try (Instance instance = Instance.open(null)) {

            Gpu gpu = new Gpu(instance.choose(""), false);
            var timeline = new Timeline(gpu, Duration.ofMinutes(1));
            var sets = new DescriptorSets(gpu);
            var kernels = new Kernels(timeline, sets);
            Scratch scratch = kernels.newScratch(bytes);
            Chunk chunk = Chunk.allocate(timeline, bytes, Placement.READBACK);
            chunk.memory().copyFrom(MemorySegment.ofArray(ticks));

            Copies.copyBytes(timeline.barriers().write(scratch).commit(), chunk.buffer(), 0, scratch.vk(), 0, bytes);
            kernels.ticksToNanoseconds(scratch, ticks.length, 52.75f);
            Copies.copyBytes(timeline.barriers().read(scratch).commit(), scratch.vk(), 0, chunk.buffer(), 0, bytes);
            timeline.barriers().publishToHost();
            timeline.submit();
            timeline.await();
            long[] nanos = chunk.memory().toArray(ValueLayout.JAVA_LONG);

            List.<Freeable>of(timeline::close, chunk.allocation(), scratch, kernels, sets, gpu::close)
                    .forEach(Freeable::free);
            assertThat(nanos).containsExactly(0, 211, ticks[2] / 4 * 211, ticks[3] / 4 * 211);
        }
    }
}
