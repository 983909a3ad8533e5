package bundlescope.vulkan;

import static bundlescope.vulkan.Rig.*;
import static bundlescope.vulkan.device.Census.Kind.SECONDARY_COMMAND_BUFFER;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.vulkan.bundle.PassPlanner;
import bundlescope.vulkan.bundle.ReplayReason;
import bundlescope.vulkan.bundle.SecondaryCache;
import bundlescope.webgpu.descriptor.QuerySetDescriptor;
import bundlescope.webgpu.descriptor.RenderPassDescriptor;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.Mode;
import bundlescope.webgpu.type.QueryType;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/// When native mode keeps a secondary command buffer, and why it replays where it does not.
class SecondariesTest extends GpuTestBase {
    private final Rig rig = open(Mode.NATIVE);
    private final GpuTexture target = rig.target(1, FORMAT);
    private final GpuRenderPipeline pipeline = rig.pipeline(PAINT).make();

    private GpuRenderBundle bundle(int draws) {
        return rig.bundle(encoder -> {
            prepare(encoder, pipeline, RED);
            for (int i = 0; i < draws; i++) {
                encoder.draw(3, 1, 0, 0);
            }
        });
    }

    private void run(List<GpuRenderBundle> bundles) {
        rig.pass(target, pass -> pass.executeBundles(bundles));
    }

    private String reason(GpuRenderBundle bundle) {
        return rig.device.backend().replayReason(bundle);
    }

    private void spendTrust() {
        for (int i = 0; i < SecondaryCache.TRUST; i++) {
            run(List.of(bundle(1)));
        }
    }

    @Test
    void aBundleIsRecordedOnce() {
        var bundle = bundle(1);
        for (int frame = 0; frame < 3; frame++) {
            run(List.of(bundle));
            assertThat(live(SECONDARY_COMMAND_BUFFER)).isEqualTo(1);
            assertThat(reason(bundle)).isNull();
        }
    }

    @Test
    void replayModeRecordsNone() {
        Rig replaying = open(Mode.REPLAY);
        var bundle = replaying.bundle(
                encoder -> paint(encoder, replaying.pipeline(PAINT).make(), RED));
        replaying.pass(replaying.target(1, FORMAT), pass -> pass.executeBundles(List.of(bundle)));
        assertThat(live(SECONDARY_COMMAND_BUFFER)).isZero();
    }

    @Test
    void smallBundlesShareOneEvenAcrossCalls() {
        List<GpuRenderBundle> bundles =
                Stream.generate(() -> bundle(1)).limit(100).toList();
        run(bundles);
        rig.pass(target, pass -> bundles.forEach(bundle -> pass.executeBundles(List.of(bundle))));
        assertThat(live(SECONDARY_COMMAND_BUFFER)).isEqualTo(1);
    }

    @Test
    void aLargeBundleKeepsItsOwnWhileTheListAroundItChanges() {
        var large = bundle(PassPlanner.LARGE_DRAWS);
        run(List.of(large));
        spendTrust();
        var fresh = bundle(1);
        run(List.of(fresh, large));
        assertThat(reason(large)).isNull();
        assertThat(reason(fresh)).isEqualTo(ReplayReason.NEW_BUNDLE.text());
    }

    @Test
    void inAChangingListOnlyTheTinyBundlesAreReplayed() {
        spendTrust();
        var tiny = bundle(1);
        var middling = bundle(PassPlanner.WORTHWHILE_DRAWS);
        for (int frame = 0; frame < 2; frame++) {
            run(List.of(middling, tiny, bundle(1)));
        }
        assertThat(reason(middling)).isNull();
        assertThat(reason(tiny)).isEqualTo(ReplayReason.NEW_LIST.text());
    }

    @Test
    void bundlesMadeAnewEachFrameAreReplayedUntilOneComesBack() {
        spendTrust();
        var bundle = bundle(1);
        run(List.of(bundle));
        assertThat(reason(bundle)).isEqualTo(ReplayReason.NEW_BUNDLE.text());
        assertThat(live(SECONDARY_COMMAND_BUFFER)).isEqualTo(SecondaryCache.TRUST);
        run(List.of(bundle));
        assertThat(reason(bundle)).isNull();
    }

    @Test
    void aViewportThatNeverRepeatsIsReplayed() {
        var bundle = bundle(1);
        for (int frame = 1; frame <= 3 * SecondaryCache.TRUST; frame++) {
            float width = (float) frame;
            rig.pass(target, pass -> {
                pass.setViewport(0, 0, width, 1, 0, 1);
                pass.executeBundles(List.of(bundle));
            });
        }
        assertThat(reason(bundle)).isEqualTo(ReplayReason.NEW_STATE.text());
        assertThat(live(SECONDARY_COMMAND_BUFFER)).isEqualTo(SecondaryCache.TRUST);
    }

    @Test
    void aBundleInsideAQueryIsReplayed() {
        var bundle = bundle(1);
        var queries = rig.device.createQuerySet(new QuerySetDescriptor("", QueryType.OCCLUSION, 1));
        rig.pass(new RenderPassDescriptor("", List.of(cleared(target)), null, queries, null, 100), pass -> {
            pass.beginOcclusionQuery(0);
            pass.executeBundles(List.of(bundle));
            pass.endOcclusionQuery();
        });
        assertThat(reason(bundle)).isEqualTo(ReplayReason.OPEN_QUERY.text());
    }

    @Test
    void aPassThatAlternatesTinyBundlesAndDrawsIsReplayed() {
        var bundle = bundle(1);
        rig.pass(target, pass -> {
            for (int i = 0; i < 20; i++) {
                pass.executeBundles(List.of(bundle));
                paint(pass, pipeline, GREEN);
            }
        });
        assertThat(reason(bundle)).isEqualTo(ReplayReason.FRAGMENTED_PASS.text());
        assertThat(live(SECONDARY_COMMAND_BUFFER)).isZero();
    }

    @Test
    void aBundleThatWritesStorageHasOneOnlyIfItIsTheWholePass() {
        var counting = rig.pipeline(COVER + """
        @group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
        @fragment fn fs() -> @location(0) vec4f { return vec4f(f32(atomicAdd(&count, 1))); }
        """).make();
        var count = rig.emptyBuffer(4, BufferUsage.STORAGE);
        var bundle = rig.bundle(encoder -> {
            encoder.setPipeline(counting);
            encoder.setBindGroup(0, rig.group(counting, 0, count));
            encoder.draw(3, 1, 0, 0);
        });
        rig.pass(target, pass -> {
            pass.pushDebugGroup("draws nothing");
            pass.executeBundles(List.of(bundle));
            pass.popDebugGroup();
        });
        assertThat(reason(bundle)).isNull();
        rig.pass(target, pass -> {
            pass.executeBundles(List.of(bundle));
            pass.setStencilReference(1);
            pass.executeBundles(List.of(bundle));
        });
        assertThat(reason(bundle)).isEqualTo(ReplayReason.SHARED_STORAGE.text());
        assertThat(rig.read(count)).containsExactly(3);
    }

    @Test
    void closedAndIdleBundlesLoseTheirs() {
        var closed = bundle(1);
        run(List.of(closed));
        run(List.of(bundle(1)));
        closed.close();
        rig.device.backend().waitIdle();
        assertThat(live(SECONDARY_COMMAND_BUFFER)).isEqualTo(1);
        for (int i = 0; i <= SecondaryCache.MAX_IDLE_SUBMITS; i++) {
            rig.submit(_ -> {});
        }
        assertThat(live(SECONDARY_COMMAND_BUFFER)).isZero();
    }
}
