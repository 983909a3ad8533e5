package bundlescope.webgpu.type;

import java.util.List;

/// The channels that a pipeline writes, as flags.
public final class ColorWrite {
    public static final long RED = 0x1;
    public static final long GREEN = 0x2;
    public static final long BLUE = 0x4;
    public static final long ALPHA = 0x8;
    public static final long ALL = 0xF;

    public static final FlagNames NAMES = new FlagNames(List.of("RED", "GREEN", "BLUE", "ALPHA"));

    private ColorWrite() {}
}
