package bundlescope.webgpu.type;

import java.util.List;

/// The stages that can see a binding, as flags.
public final class ShaderStage {
    public static final long VERTEX = 0x1;
    public static final long FRAGMENT = 0x2;
    public static final long COMPUTE = 0x4;

    public static final FlagNames NAMES = new FlagNames(List.of("VERTEX", "FRAGMENT", "COMPUTE"));

    private ShaderStage() {}
}
