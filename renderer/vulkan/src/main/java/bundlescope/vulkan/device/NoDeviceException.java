package bundlescope.vulkan.device;

/// No Vulkan device can be used. The message says why and what to do, in words for the user.
public final class NoDeviceException extends Exception {
    private static final long serialVersionUID = 1;

    public NoDeviceException(String reason) {
        super(reason);
    }
}
