package bundlescope.vulkan;

import static bundlescope.vulkan.Rig.*;
import static bundlescope.vulkan.device.Census.Kind.*;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.vulkan.device.SharedObjects;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.SamplerDescriptor;
import bundlescope.webgpu.descriptor.TextureViewDescriptor;
import bundlescope.webgpu.diagnostic.ErrorType;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.type.*;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LifetimeTest extends GpuTestBase {
    private static final long MIB = 1 << 20;
    private static final String TINT = COVER + """
            @group(0) @binding(0) var<uniform> color: u32;
            @fragment fn fs() -> @location(0) vec4f { return unpack4x8unorm(color); }
            """;

    @Test
    void aSceneThatMakesABufferGroupAndBundleEachFrameStaysFlat() {
        try (var adapter = adapter(VulkanOptions.defaults());
                var rig = new Rig(adapter, Mode.NATIVE)) {
            var target = rig.target(1, FORMAT);
            var pipeline = rig.pipeline(TINT).make();
            long mostBuffers = 0;
            for (int frame = 1; frame <= 6000; frame++) {
                rig.emptyBuffer(MIB / 4, 0);
                var group = rig.group(pipeline, 0, rig.buffer(BufferUsage.UNIFORM, frame));
                var bundle = rig.bundle(encoder -> {
                    encoder.setPipeline(pipeline);
                    encoder.setBindGroup(0, group);
                    encoder.draw(3, 1, 0, 0);
                });
                rig.pass(target, pass -> pass.executeBundles(List.of(bundle)));
                mostBuffers = Math.max(mostBuffers, adapter.liveObjects().get(BUFFER));
            }
            assertThat(rig.read(target)).containsExactly(6000);
            assertThat(mostBuffers).isLessThan(4000);
            adapter.collectGarbage();
            assertThat(adapter.liveObjects().get(BUFFER)).isLessThan(5);
            assertThat(adapter.liveObjects().get(DESCRIPTOR_SET)).isLessThan(5);
            assertThat(adapter.liveObjects().get(SECONDARY_COMMAND_BUFFER)).isZero();
        }
    }

    @Test
    void whatABundleHoldsSurvivesACollection() {
        Rig rig = open();
        var bundle = rig.bundle(encoder -> {
            var pipeline = rig.pipeline(TINT).make();
            encoder.setPipeline(pipeline);
            encoder.setBindGroup(0, rig.group(pipeline, 0, rig.buffer(BufferUsage.UNIFORM, GREEN)));
            encoder.draw(3, 1, 0, 0);
        });
        ADAPTER.collectGarbage();
        var target = rig.target(1, FORMAT);
        rig.pass(target, pass -> pass.executeBundles(List.of(bundle)));
        assertThat(rig.read(target)).containsExactly(GREEN);
    }

    @Test
    void aResourceThatIsDestroyedAfterASubmitLastsUntilThatIsDone() {
        Rig rig = open();
        var source = rig.buffer(0, 7);
        var copy = rig.emptyBuffer(4, 0);
        rig.submit(encoder -> encoder.copyBufferToBuffer(source, 0, copy, 0, 4));
        source.destroy();
        assertThat(rig.read(copy)).containsExactly(7);
    }

    @Test
    void viewsAndGroupsOfDestroyedResourcesReachNoDriver() {
        Rig rig = open();
        var buffer = rig.emptyBuffer(4, BufferUsage.UNIFORM);
        var texture = rig.target(1, FORMAT);
        buffer.destroy();
        texture.destroy();
        assertThat(texture.createView(TextureViewDescriptor.DEFAULT).isValid()).isTrue();
        assertThat(rig.group(rig.pipeline(TINT).make(), 0, buffer).isValid()).isTrue();
        assertThat(live(IMAGE_VIEW) + live(DESCRIPTOR_SET)).isZero();
    }

    @Test
    void equalViewsShareOneImageView() {
        Rig rig = open();
        var target = rig.target(1, FORMAT);
        for (int frame = 0; frame < 3; frame++) {
            rig.pass(target.createView(TextureViewDescriptor.DEFAULT), _ -> {});
        }
        assertThat(live(IMAGE_VIEW)).isEqualTo(1);
        target.destroy();
    }

    @Test
    void aSecondDeviceFindsThePipelinesOfTheFirst() {
        Rig first = open();
        first.pipeline(TINT).make();
        first.close();
        long shared = live(SHARED_OBJECT);
        open(Mode.DIRECT).pipeline("// Another text, the same code.\n" + TINT).make();
        assertThat(live(SHARED_OBJECT)).isEqualTo(shared);
    }

    @Test
    void unusedSharedObjectsAreBounded() {
        Rig rig = open();
        var clamp = AddressMode.CLAMP_TO_EDGE;
        for (int i = 0; i < 3 * SharedObjects.MAX_UNUSED; i++) {
            rig.device.createSampler(new SamplerDescriptor(
                    "",
                    clamp,
                    clamp,
                    clamp,
                    FilterMode.LINEAR,
                    FilterMode.LINEAR,
                    MipmapFilterMode.NEAREST,
                    0,
                    (float) i,
                    null,
                    1));
        }
        rig.close();
        assertThat(live(SHARED_OBJECT)).isEqualTo(SharedObjects.MAX_UNUSED);
    }

    @Test
    void objectsWithoutContentsFillTheBudgetToo() {
        try (var adapter = adapter(VALIDATED.withMemoryBudget(MIB));
                var rig = new Rig(adapter, Mode.NATIVE)) {
            var held = Stream.generate(() -> rig.emptyBuffer(0, 0)).limit(514).toList();
            assertThat(held).filteredOn(GpuBuffer::isValid).hasSize(512);
            assertThat(rig.takeErrors()).extracting(error -> error.type()).containsOnly(ErrorType.OUT_OF_MEMORY);
        }
    }

    @Test
    void memoryPastTheBudgetIsAnOutOfMemoryErrorUntilSomeIsLetGo() {
        try (var adapter = adapter(VALIDATED.withMemoryBudget(10 * MIB));
                var rig = new Rig(adapter, Mode.NATIVE)) {
            var held = rig.emptyBuffer(8 * MIB, 0);
            var texture = rig.texture(new Extent3D(1024, 1024, 1), FORMAT, TextureDimension.D2, 1, 1, 0);
            assertThat(texture.isValid()).isFalse();
            assertThat(rig.takeErrors()).extracting(error -> error.type()).containsExactly(ErrorType.OUT_OF_MEMORY);
            held.destroy();
            for (int unreachable = 0; unreachable < 3; unreachable++) {
                rig.emptyBuffer(8 * MIB, 0);
            }
            assertThat(rig.takeErrors()).isEmpty();
        }
    }
}
