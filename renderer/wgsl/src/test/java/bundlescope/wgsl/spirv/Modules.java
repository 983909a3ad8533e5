package bundlescope.wgsl.spirv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.wgsl.Compilation;
import bundlescope.wgsl.Extension;
import bundlescope.wgsl.Program;
import bundlescope.wgsl.Shader;
import bundlescope.wgsl.SpecializationException;
import bundlescope.wgsl.Wgsl;
import bundlescope.wgsl.reflect.EntryPoint;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/// Takes WGSL to SPIR-V, and SPIR-V through the Khronos tools.
final class Modules {
    static final SpirvOptions PLAIN = new SpirvOptions(false, true, true);

    /// Drawing points on a device with nothing optional, which takes the most code.
    static final SpirvOptions PORTABLE = new SpirvOptions(true, false, false);

    private Modules() {}

    static List<Program> programs(String source) throws SpecializationException {
        Compilation compilation = Wgsl.compile(source, EnumSet.allOf(Extension.class));
        Shader shader = compilation.shader();
        assertThat(shader).as("%s", compilation.messages()).isNotNull();
        List<Program> programs = new ArrayList<>();
        for (EntryPoint entryPoint : shader.entryPoints()) {
            programs.add(shader.specialize(entryPoint, Map.of()));
        }
        assertThat(programs).isNotEmpty();
        return programs;
    }

    /// The module for the first entry point.
    static int[] write(String source, SpirvOptions options) throws SpecializationException {
        return Spirv.write(programs(source).getFirst(), options);
    }

    static void assertValid(String source) throws Exception {
        for (Program program : programs(source)) {
            for (SpirvOptions options : List.of(PLAIN, PORTABLE)) {
                run(
                        Spirv.write(program, options),
                        "spirv-val",
                        "--target-env",
                        "vulkan1.2",
                        "--uniform-buffer-standard-layout",
                        "-");
            }
        }
    }

    static String disassemble(String source, SpirvOptions options) throws Exception {
        return run(write(source, options), "spirv-dis", "-");
    }

    private static String run(int[] module, String... command) throws IOException, InterruptedException {
        ByteBuffer bytes = ByteBuffer.allocate(module.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(module);
        Process tool = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (OutputStream input = tool.getOutputStream()) {
            input.write(bytes.array());
        }
        String output = new String(tool.getInputStream().readAllBytes(), UTF_8);
        assertThat(tool.waitFor()).as("%s", output).isZero();
        return output;
    }
}
