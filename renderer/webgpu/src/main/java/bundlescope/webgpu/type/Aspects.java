package bundlescope.webgpu.type;

/// The aspects of a texture, as bits.
public final class Aspects {
    public static final int COLOR = 1;
    public static final int DEPTH = 2;
    public static final int STENCIL = 4;

    private Aspects() {}

    /// The aspects of the format that `aspect` selects, or 0 if it has none of them.
    public static int of(TextureFormat format, TextureAspect aspect) {
        return switch (aspect) {
            case ALL -> format.aspects();
            case DEPTH_ONLY -> format.aspects() & DEPTH;
            case STENCIL_ONLY -> format.aspects() & STENCIL;
        };
    }
}
