package bundlescope.webgpu;

import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.Backend;
import bundlescope.webgpu.binding.GpuBindGroup;
import bundlescope.webgpu.binding.GpuBindGroupLayout;
import bundlescope.webgpu.binding.GpuPipelineLayout;
import bundlescope.webgpu.core.Bytes;
import bundlescope.webgpu.core.Capabilities;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.core.DeviceRule;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.core.OneOffCosts;
import bundlescope.webgpu.descriptor.BindGroupDescriptor;
import bundlescope.webgpu.descriptor.BindGroupLayoutDescriptor;
import bundlescope.webgpu.descriptor.BufferDescriptor;
import bundlescope.webgpu.descriptor.ComputePipelineDescriptor;
import bundlescope.webgpu.descriptor.DeviceDescriptor;
import bundlescope.webgpu.descriptor.PipelineLayoutDescriptor;
import bundlescope.webgpu.descriptor.QuerySetDescriptor;
import bundlescope.webgpu.descriptor.RenderBundleEncoderDescriptor;
import bundlescope.webgpu.descriptor.RenderPipelineDescriptor;
import bundlescope.webgpu.descriptor.SamplerDescriptor;
import bundlescope.webgpu.descriptor.ShaderModuleDescriptor;
import bundlescope.webgpu.descriptor.TextureDescriptor;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.diagnostic.ErrorType;
import bundlescope.webgpu.encoder.GpuCommandEncoder;
import bundlescope.webgpu.encoder.GpuRenderBundleEncoder;
import bundlescope.webgpu.pipeline.GpuComputePipeline;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.pipeline.GpuShaderModule;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuQuerySet;
import bundlescope.webgpu.resource.GpuSampler;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.ErrorFilter;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.Limits;
import bundlescope.webgpu.type.Mode;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// A WebGPU device: it makes every other object, and hears of every error.
///
/// As in a browser, a mistake seldom throws. It is reported to [#onError], and leaves an invalid object. What
/// JavaScript would throw or reject with is a [GpuException].
public final class GpuDevice extends GpuObject implements AutoCloseable {
    /// Stands for a size that is left out.
    public static final long UNSET = Bytes.UNSET;

    private final GpuQueue queue;

    private GpuDevice(DeviceContext context, String label) {
        super(context, "device", label);
        queue = new GpuQueue(context);
    }

    /// Makes a device on the adapter.
    ///
    /// @throws UnsupportedException if a feature or a limit cannot be given
    public static GpuDevice open(Adapter adapter, DeviceDescriptor descriptor, Mode mode) {
        var granted = Capabilities.negotiate(adapter, descriptor);
        Backend backend = adapter.open(granted.features(), granted.limits(), mode);
        return new GpuDevice(
                new DeviceContext(granted.features(), granted.limits(), mode, backend), descriptor.label());
    }

    public GpuQueue queue() {
        return queue;
    }

    public Set<FeatureName> features() {
        return context.features();
    }

    public Limits limits() {
        return context.limits();
    }

    public Mode mode() {
        return context.mode();
    }

    /// For timings, and for tools that work below the rules.
    public Backend backend() {
        return context.backend();
    }

    public OneOffCosts costs() {
        return context.costs();
    }

    /// Names the calls that follow with a number of the caller's choosing, which their objects, commands and errors
    /// then carry.
    public void setOrigin(int origin) {
        context.setOrigin(origin);
    }

    /// Hears of every error that is not thrown, whether or not a scope catches it.
    public void onError(Consumer<Diagnostic> listener) {
        context.onError(listener);
    }

    public GpuBuffer createBuffer(BufferDescriptor descriptor) {
        return new GpuBuffer(context, descriptor);
    }

    public GpuTexture createTexture(TextureDescriptor descriptor) {
        return new GpuTexture(context, descriptor);
    }

    public GpuSampler createSampler(SamplerDescriptor descriptor) {
        return new GpuSampler(context, descriptor);
    }

    public GpuQuerySet createQuerySet(QuerySetDescriptor descriptor) {
        return new GpuQuerySet(context, descriptor);
    }

    public GpuBindGroupLayout createBindGroupLayout(BindGroupLayoutDescriptor descriptor) {
        return GpuBindGroupLayout.create(context, descriptor);
    }

    public GpuPipelineLayout createPipelineLayout(PipelineLayoutDescriptor descriptor) {
        return GpuPipelineLayout.create(context, descriptor);
    }

    public GpuBindGroup createBindGroup(BindGroupDescriptor descriptor) {
        return new GpuBindGroup(context, descriptor);
    }

    public GpuShaderModule createShaderModule(ShaderModuleDescriptor descriptor) {
        return costs().compiling(() -> new GpuShaderModule(context, descriptor));
    }

    public GpuComputePipeline createComputePipeline(ComputePipelineDescriptor descriptor) {
        return costs().compiling(() -> new GpuComputePipeline(context, descriptor, false));
    }

    /// Throws where the promise would reject.
    public GpuComputePipeline createComputePipelineAsync(ComputePipelineDescriptor descriptor) {
        return costs().compiling(() -> new GpuComputePipeline(context, descriptor, true));
    }

    public GpuRenderPipeline createRenderPipeline(RenderPipelineDescriptor descriptor) {
        return costs().compiling(() -> new GpuRenderPipeline(context, descriptor, false, false));
    }

    /// Throws where the promise would reject.
    public GpuRenderPipeline createRenderPipelineAsync(RenderPipelineDescriptor descriptor) {
        return costs().compiling(() -> new GpuRenderPipeline(context, descriptor, true, false));
    }

    /// Beyond WebGPU, for debuggers: a pipeline that draws only the edges of its triangles, where the driver can.
    public GpuRenderPipeline createWireframePipeline(RenderPipelineDescriptor descriptor) {
        return new GpuRenderPipeline(context, descriptor, false, true);
    }

    public GpuCommandEncoder createCommandEncoder(String label) {
        return new GpuCommandEncoder(context, label);
    }

    public GpuRenderBundleEncoder createRenderBundleEncoder(RenderBundleEncoderDescriptor descriptor) {
        return new GpuRenderBundleEncoder(context, descriptor);
    }

    public void pushErrorScope(ErrorFilter filter) {
        context.scopes().push(filter, context.origin());
    }

    /// The first error that the scope caught, if any.
    public @Nullable Diagnostic popErrorScope() {
        if (context.isDestroyed()) {
            return null;
        }
        if (context.scopes().isEmpty()) {
            throw context.exception(ErrorType.OPERATION_ERROR, DeviceRule.NO_ERROR_SCOPE.broken());
        }
        return context.scopes().pop();
    }

    /// WebGPU's `destroy`: from now on the device does nothing and reports nothing.
    public void destroy() {
        context.destroy();
    }

    public boolean isDestroyed() {
        return context.isDestroyed();
    }

    /// Destroys the device and frees all that it made.
    @Override
    public void close() {
        destroy();
        context.backend().close();
    }
}
