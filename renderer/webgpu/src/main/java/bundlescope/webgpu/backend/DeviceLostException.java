package bundlescope.webgpu.backend;

/// The GPU was lost, or did not finish in time. The device is of no more use; a new one can be opened on the adapter.
public final class DeviceLostException extends RuntimeException {
    public DeviceLostException(String message) {
        super(message);
    }
}
