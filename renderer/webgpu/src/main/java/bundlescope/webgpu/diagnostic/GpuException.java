package bundlescope.webgpu.diagnostic;

/// What a call throws, or a promise rejects with, in JavaScript.
public final class GpuException extends RuntimeException {
    private final transient Diagnostic diagnostic;

    public GpuException(Diagnostic diagnostic) {
        super(diagnostic.message());
        this.diagnostic = diagnostic;
    }

    public ErrorType type() {
        return diagnostic.type();
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
