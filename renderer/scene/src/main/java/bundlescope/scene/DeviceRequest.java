package bundlescope.scene;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.json.JsonObject;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/// A scene's `device`: the optional features and the raised limits that it needs.
public record DeviceRequest(List<String> requiredFeatures, Map<String, Long> requiredLimits) {
    static DeviceRequest of(JsonObject device) {
        Map<String, Long> limits = new LinkedHashMap<>();
        device.object("requiredLimits").forEach((name, limit) -> {
            if (limit instanceof JsonNumber(double value)) {
                limits.put(name, (long) value);
            }
        });
        List<String> features = device.array("requiredFeatures").items().stream()
                .map(Json::asText)
                .filter(Objects::nonNull)
                .toList();
        return new DeviceRequest(features, Collections.unmodifiableMap(limits));
    }
}
