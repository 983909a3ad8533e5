package bundlescope.webgpu.type;

import java.util.List;

/// What a texture may be used for, as flags.
public final class TextureUsage {
    public static final long COPY_SRC = 0x01;
    public static final long COPY_DST = 0x02;
    public static final long TEXTURE_BINDING = 0x04;
    public static final long STORAGE_BINDING = 0x08;
    public static final long RENDER_ATTACHMENT = 0x10;
    public static final long TRANSIENT_ATTACHMENT = 0x20;

    public static final FlagNames NAMES = new FlagNames(List.of(
            "COPY_SRC", "COPY_DST", "TEXTURE_BINDING", "STORAGE_BINDING", "RENDER_ATTACHMENT", "TRANSIENT_ATTACHMENT"));

    private TextureUsage() {}
}
