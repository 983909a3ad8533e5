package bundlescope.scene.run;

import bundlescope.scene.DeviceRequest;
import bundlescope.scene.SceneException;
import bundlescope.scene.Spelling;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.GpuDevice;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.DeviceLostException;
import bundlescope.webgpu.core.UnsupportedException;
import bundlescope.webgpu.descriptor.DeviceDescriptor;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.IdlEnum;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.stream.Stream;

/// Opens the device that a scene asks for.
final class Devices {
    private static final Pointer DEVICE = Pointer.ROOT.child("device");

    private Devices() {}

    static GpuDevice request(DeviceRequest request, Adapter adapter, Mode mode) {
        List<FeatureName> features = request.requiredFeatures().stream()
                .map(name -> IdlEnum.find(FeatureName.class, name).orElseThrow())
                .toList();
        request.requiredLimits().keySet().forEach(Devices::checkLimitName);
        try {
            return GpuDevice.open(adapter, new DeviceDescriptor("", features, request.requiredLimits()), mode);
        } catch (UnsupportedException lacking) {
            throw new SceneException(SceneException.Kind.UNSUPPORTED, String.valueOf(lacking.getMessage()), DEVICE);
        } catch (DeviceLostException lost) {
            throw new SceneException(SceneException.Kind.FAILED, String.valueOf(lost.getMessage()), Pointer.ROOT);
        }
    }

    private static void checkLimitName(String name) {
        List<String> known = Stream.of(Limit.values()).map(Limit::idlName).toList();
        if (!known.contains(name)) {
            throw new SceneException(
                    SceneException.Kind.UNSUPPORTED,
                    "the limit " + Json.of(name) + " is unknown" + Spelling.hint(name, known),
                    DEVICE.child("requiredLimits").child(name));
        }
    }
}
