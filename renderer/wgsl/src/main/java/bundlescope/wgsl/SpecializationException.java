package bundlescope.wgsl;

/// A pipeline-creation error: the shader cannot run with the given pipeline constants.
public final class SpecializationException extends Exception {
    private static final long serialVersionUID = 1L;

    SpecializationException(String message) {
        super(message);
    }
}
