package bundlescope.app;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.samples.Sample;
import bundlescope.samples.Samples;
import bundlescope.scene.check.Check;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.ForwardingBackend;
import bundlescope.webgpu.backend.Handle;
import bundlescope.webgpu.backend.NullAdapter;
import bundlescope.webgpu.backend.ObservedAdapter;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.pipeline.GpuComputePipeline;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.type.Mode;
import bundlescope.wgsl.Program;
import bundlescope.wgsl.spirv.Spirv;
import bundlescope.wgsl.spirv.SpirvOptions;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleShadersTest {
    /// For a device that does all it can by itself, and for one that leaves all to the shader.
    private static final List<SpirvOptions> DEVICES =
            List.of(new SpirvOptions(false, true, true), new SpirvOptions(true, false, false));

    @Test
    void spirvValAcceptsEveryShaderOfEverySample(@TempDir Path folder) throws IOException, InterruptedException {
        Map<ByteBuffer, String> modules = new LinkedHashMap<>();
        for (Sample sample : Samples.all()) {
            Adapter collecting = new ObservedAdapter(new NullAdapter(), backend -> new ForwardingBackend(backend) {
                @Override
                public Handle create(GpuObject object) {
                    stagesOf(object).flatMap(SampleShadersTest::written).forEach(it -> modules.put(it, sample.name()));
                    return super.create(object);
                }
            });
            assertThat(Check.in(Mode.NATIVE)
                            .frames(1)
                            .run(sample.scene(), collecting)
                            .trouble())
                    .isNull();
        }
        assertThat(modules).hasSizeGreaterThan(20);
        for (var module : modules.entrySet()) {
            Path file =
                    Files.write(folder.resolve("shader.spv"), module.getKey().array());
            Cli verdict = Cli.finish(
                    new ProcessBuilder(
                            "spirv-val",
                            "--target-env",
                            "vulkan1.2",
                            "--uniform-buffer-standard-layout",
                            file.toString()),
                    folder);
            assertThat(verdict.status())
                    .as("%s: %s", module.getValue(), verdict.err())
                    .isZero();
        }
    }

    private static Stream<Program> stagesOf(GpuObject object) {
        return switch (object) {
            case GpuComputePipeline pipeline -> Stream.of(pipeline.program());
            case GpuRenderPipeline pipeline ->
                Stream.concat(Stream.of(pipeline.vertexProgram()), Stream.ofNullable(pipeline.fragmentProgram()));
            default -> Stream.empty();
        };
    }

    private static Stream<ByteBuffer> written(Program stage) {
        return DEVICES.stream().map(options -> {
            int[] words = Spirv.write(stage, options);
            ByteBuffer bytes = ByteBuffer.allocate(words.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asIntBuffer().put(words);
            return bytes;
        });
    }
}
