package bundlescope.webgpu.core;

/// A device was asked for a feature or a limit that this product or this adapter cannot give.
public final class UnsupportedException extends RuntimeException {
    public UnsupportedException(String message) {
        super(message);
    }
}
