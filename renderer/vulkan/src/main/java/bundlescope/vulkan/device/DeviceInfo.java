package bundlescope.vulkan.device;

import java.util.Optional;

/// A Vulkan device as the user sees it.
///
/// @param index its place in the loader's list, by which it can be chosen
/// @param obstacle why it cannot be used, if so
public record DeviceInfo(
        int index, String name, Kind kind, String driver, String vulkanVersion, Optional<String> obstacle) {

    /// Kinds of device, the most wanted first.
    public enum Kind {
        DISCRETE_GPU,
        INTEGRATED_GPU,
        VIRTUAL_GPU,
        OTHER,
        SOFTWARE
    }

    public boolean isUsable() {
        return obstacle.isEmpty();
    }

    @Override
    public String toString() {
        return "%s: %s (%s, Vulkan %s)%s"
                .formatted(
                        index,
                        name,
                        driver,
                        vulkanVersion,
                        obstacle.map(why -> ", unusable: " + why).orElse(""));
    }
}
