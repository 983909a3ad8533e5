package bundlescope.vulkan;

import static bundlescope.vulkan.Rig.*;
import static bundlescope.vulkan.device.Census.Kind.*;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.vulkan.example.FirstBundle;
import bundlescope.webgpu.binding.GpuBindGroup;
import bundlescope.webgpu.descriptor.RenderPassDescriptor;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.encoder.EncoderRule;
import bundlescope.webgpu.encoder.GpuCommandBuffer;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/// What docs/java-api.md promises.
class JavaApiTest extends GpuTestBase {
    private Rig rig;
    private GpuTexture target;
    private GpuRenderPipeline pipeline;
    private GpuBindGroup green;

    private void prepare(Mode mode) {
        rig = open(mode);
        target = rig.target(1, FORMAT);
        pipeline = rig.pipeline(COVER + """
                @group(0) @binding(0) var<uniform> fill: u32;
                @fragment fn fs() -> @location(0) vec4f { return unpack4x8unorm(fill); }
                """).make();
        green = rig.group(pipeline, 0, rig.buffer(BufferUsage.UNIFORM, GREEN));
    }

    private GpuRenderBundle greenBundle() {
        return rig.bundle(encoder -> {
            encoder.setPipeline(pipeline);
            encoder.setBindGroup(0, green);
            encoder.draw(3, 1, 0, 0);
        });
    }

    private GpuCommandBuffer running(GpuRenderBundle... bundles) {
        var encoder = rig.device.createCommandEncoder("");
        var pass = encoder.beginRenderPass(new RenderPassDescriptor("", List.of(cleared(target)), null));
        pass.executeBundles(List.of(bundles));
        pass.end();
        return encoder.finish("");
    }

    private void submit(GpuCommandBuffer... commandBuffers) {
        rig.device.queue().submit(List.of(commandBuffers));
    }

    @ParameterizedTest
    @EnumSource
    void theExampleDrawsItsTriangle(Mode mode) {
        var device = open(mode).device;
        assertThat(FirstBundle.middlePixel(device, FirstBundle.record(device))).containsExactly(0, 102, 255, 255);
    }

    @Test
    void closeFreesABundleAtOnceAndMayBeRepeated() {
        prepare(Mode.NATIVE);
        var bundle = greenBundle();
        submit(running(bundle));
        submit(running(bundle));
        rig.device.queue().onSubmittedWorkDone();
        assertThat(live(SECONDARY_COMMAND_BUFFER)).isOne();

        bundle.close();
        assertThat(live(SECONDARY_COMMAND_BUFFER)).isZero();
        assertThat(bundle.commands().commands()).isEmpty();
        bundle.close();
        assertThat(live(SECONDARY_COMMAND_BUFFER)).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void closeSparesWorkUnderWayAndWhatTheBundleBorrowed(Mode mode) {
        prepare(mode);
        try (var bundle = greenBundle()) {
            submit(running(bundle));
        }
        assertThat(rig.read(target)).containsExactly(GREEN);

        ADAPTER.collectGarbage();
        submit(running());
        submit(running(greenBundle()));
        assertThat(rig.read(target)).containsExactly(GREEN);
    }

    @ParameterizedTest
    @EnumSource
    void aListWithAClosedBundleIsRefusedWhole(Mode mode) {
        prepare(mode);
        var closed = greenBundle();
        closed.close();

        submit(running(greenBundle(), closed));

        assertThat(rig.takeErrors()).first().extracting(Diagnostic::rule).isEqualTo(EncoderRule.BUNDLE_CLOSED);
        assertThat(rig.read(target)).containsExactly(0);
    }

    @ParameterizedTest
    @EnumSource
    void soIsASubmitWhoseBundleWasClosedAfterEncoding(Mode mode) {
        prepare(mode);
        var bundle = greenBundle();
        GpuCommandBuffer sound = running(greenBundle());
        GpuCommandBuffer spoiled = running(bundle);
        bundle.close();

        submit(sound, spoiled);

        assertThat(rig.takeErrors()).map(Diagnostic::rule).containsExactly(EncoderRule.BUNDLE_CLOSED);
        assertThat(rig.read(target)).containsExactly(0);
    }
}
