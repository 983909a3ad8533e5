package bundlescope.scene.compile;

import bundlescope.scene.machine.Instruction;
import bundlescope.scene.machine.Value;
import bundlescope.webgpu.GpuDevice;
import bundlescope.webgpu.type.ErrorFilter;
import org.jspecify.annotations.Nullable;

/// The calls of the device. See [Calls].
final class DeviceCalls {
    private DeviceCalls() {}

    static @Nullable Instruction bind(String method, Receiver self, Arguments in) {
        Value<GpuDevice> device = m -> self.as(GpuDevice.class, m);
        return switch (method) {
            case "createBuffer" -> in.making(device, GpuDevice::createBuffer);
            case "createTexture" -> in.making(device, GpuDevice::createTexture);
            case "createSampler" -> in.making(device, GpuDevice::createSampler);
            case "createQuerySet" -> in.making(device, GpuDevice::createQuerySet);
            case "createBindGroupLayout" -> in.making(device, GpuDevice::createBindGroupLayout);
            case "createPipelineLayout" -> in.making(device, GpuDevice::createPipelineLayout);
            case "createBindGroup" -> in.making(device, GpuDevice::createBindGroup);
            case "createShaderModule" -> in.making(device, GpuDevice::createShaderModule);
            case "createComputePipeline" -> in.making(device, GpuDevice::createComputePipeline);
            case "createComputePipelineAsync" -> in.making(device, GpuDevice::createComputePipelineAsync);
            case "createRenderPipeline" -> in.making(device, GpuDevice::createRenderPipeline);
            case "createRenderPipelineAsync" -> in.making(device, GpuDevice::createRenderPipelineAsync);
            case "createRenderBundleEncoder" -> in.making(device, GpuDevice::createRenderBundleEncoder);
            case "createCommandEncoder" -> {
                Value<String> label = in.value("label");
                yield in.assigning(m -> device.get(m).createCommandEncoder(label.get(m)));
            }
            case "pushErrorScope" -> {
                Value<ErrorFilter> filter = in.value("filter");
                yield m -> device.get(m).pushErrorScope(filter.get(m));
            }
            case "popErrorScope" -> m -> device.get(m).popErrorScope();
            default -> null;
        };
    }
}
