package bundlescope.vulkan;

import static bundlescope.vulkan.Rig.COVER;
import static bundlescope.vulkan.Rig.FORMAT;
import static bundlescope.vulkan.Rig.GREEN;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.resource.TextureRule;
import bundlescope.webgpu.usage.UsageRule;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/// A pass takes a bundle with many resources as a whole, and must still see each of them.
class LargeBundleTest extends GpuTestBase {
    private static final String SKIN = COVER + """
            @group(0) @binding(0) var skin: texture_2d<f32>;
            @fragment fn fs() -> @location(0) vec4f { return textureLoad(skin, vec2u(), 0) + vec4f(0, 1, 0, 1); }
            """;

    private final Rig rig = open();
    private final List<GpuTexture> skins =
            Stream.generate(() -> rig.target(1, FORMAT)).limit(100).toList();
    private final GpuTexture target = rig.target(1, FORMAT);
    private final GpuRenderBundle bundle = rig.bundle(encoder -> {
        var pipeline = rig.pipeline(SKIN).make();
        encoder.setPipeline(pipeline);
        for (GpuTexture skin : skins) {
            encoder.setBindGroup(0, rig.group(pipeline, 0, skin));
            encoder.draw(3, 1, 0, 0);
        }
    });

    private List<Diagnostic> runOn(GpuTexture attachment) {
        rig.pass(attachment, pass -> pass.executeBundles(List.of(bundle)));
        return rig.takeErrors();
    }

    @Test
    void itsTexturesAreZeroed() {
        assertThat(runOn(target)).isEmpty();
        assertThat(rig.read(target)).containsExactly(GREEN);
    }

    @Test
    void noneOfItsTexturesCanBeTheAttachment() {
        assertThat(runOn(target)).isEmpty();
        assertThat(runOn(skins.get(57)).getFirst().rule()).isEqualTo(UsageRule.USAGE_CONFLICT);
    }

    @Test
    void oneThatIsDestroyedAfterARunStopsEveryLaterSubmit() {
        assertThat(runOn(target)).isEmpty();
        skins.get(57).destroy();
        for (int submit = 0; submit < 2; submit++) {
            assertThat(runOn(target)).extracting(Diagnostic::rule).containsExactly(TextureRule.TEXTURE_DESTROYED);
        }
    }
}
