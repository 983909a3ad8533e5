package bundlescope.wgsl.spirv.binary;

/// A valid shader is too large to hand to a driver. The message names the limit.
public final class ShaderLimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ShaderLimitException(String what, long limit) {
        super("The shader exceeds the limit of " + limit + " " + what + ".");
    }
}
