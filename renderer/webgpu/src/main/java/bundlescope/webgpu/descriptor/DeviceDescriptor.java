package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.FeatureName;
import java.util.List;
import java.util.Map;

/// The features and limits that a device is asked for.
public record DeviceDescriptor(String label, List<FeatureName> requiredFeatures, Map<String, Long> requiredLimits) {
    public static final DeviceDescriptor DEFAULT = new DeviceDescriptor("", List.of(), Map.of());
}
