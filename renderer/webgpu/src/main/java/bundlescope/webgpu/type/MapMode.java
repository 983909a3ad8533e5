package bundlescope.webgpu.type;

import java.util.List;

/// What a buffer is mapped for, as flags.
public final class MapMode {
    public static final long READ = 0x0001;
    public static final long WRITE = 0x0002;

    public static final FlagNames NAMES = new FlagNames(List.of("READ", "WRITE"));

    private MapMode() {}
}
