package bundlescope.vulkan.device;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/// Picks a device from a list.
final class DeviceChoice {
    private DeviceChoice() {}

    /// The best usable device among those wanted: a real GPU before a software one.
    ///
    /// @param wanted an index, a part of a device's or driver's name in any case, or empty for any
    static DeviceInfo choose(List<DeviceInfo> devices, String wanted) throws NoDeviceException {
        List<DeviceInfo> matching = matching(devices, wanted.strip().toLowerCase(Locale.ROOT));
        if (matching.isEmpty()) {
            throw new NoDeviceException("No Vulkan device matches \"" + wanted + "\". There are:" + lines(devices));
        }
        return matching.stream()
                .filter(DeviceInfo::isUsable)
                .min(Comparator.comparing(DeviceInfo::kind))
                .orElseThrow(() -> new NoDeviceException("No suitable Vulkan device:" + lines(matching)));
    }

    private static List<DeviceInfo> matching(List<DeviceInfo> devices, String wanted) {
        // One or two digits are an index; more are a model number, such as 4090.
        boolean isIndex = wanted.matches("\\d{1,2}");
        return devices.stream()
                .filter(device -> isIndex
                        ? device.index() == Integer.parseInt(wanted)
                        : names(device).contains(wanted))
                .toList();
    }

    private static String names(DeviceInfo device) {
        String names = (device.name() + " " + device.driver()).toLowerCase(Locale.ROOT);
        // Mesa's software driver is known as lavapipe and calls itself llvmpipe.
        return names.contains("llvmpipe") ? names + " lavapipe" : names;
    }

    private static String lines(List<DeviceInfo> devices) {
        return devices.stream().map(device -> "\n  " + device).collect(joining());
    }
}
