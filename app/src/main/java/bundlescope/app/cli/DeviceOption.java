package bundlescope.app.cli;

import bundlescope.vulkan.VulkanAdapter;
import bundlescope.vulkan.VulkanOptions;
import bundlescope.vulkan.device.NoDeviceException;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.NullAdapter;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/// `--device`, for every command that runs a scene.
public class DeviceOption {
    private static final String NONE = "none";

    @Option(
            names = "--device",
            paramLabel = "NAME",
            description =
                    "The Vulkan device: a part of its name, or its number. 'none' only validates. Default: a real GPU.")
    private @Nullable String name;

    /// Whether the user chose one, so that no other will do.
    public boolean isChosen() {
        return name != null;
    }

    /// Opens the chosen device, or else the best.
    ///
    /// @throws CommandException if there is no such device
    public Adapter open() {
        return open(VulkanOptions.DEFAULT_TIME_LIMIT);
    }

    /// As [#open()], for a device that is given up after a wait of `timeLimit`.
    Adapter open(Duration timeLimit) {
        if (NONE.equals(name)) {
            return new NullAdapter();
        }
        try {
            return VulkanAdapter.open(VulkanOptions.defaults()
                    .withDevice(Objects.requireNonNullElse(name, ""))
                    .withTimeLimit(timeLimit));
        } catch (NoDeviceException none) {
            throw new CommandException(String.valueOf(none.getMessage()));
        }
    }
}
