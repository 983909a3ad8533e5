package bundlescope.webgpu.pipeline;

import static java.util.Objects.requireNonNull;

import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.Programmable;
import bundlescope.webgpu.descriptor.ShaderModuleDescriptor;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.wgsl.Compilation;
import bundlescope.wgsl.Extension;
import bundlescope.wgsl.Message;
import bundlescope.wgsl.Program;
import bundlescope.wgsl.Severity;
import bundlescope.wgsl.Shader;
import bundlescope.wgsl.SpecializationException;
import bundlescope.wgsl.Wgsl;
import bundlescope.wgsl.reflect.EntryPoint;
import bundlescope.wgsl.reflect.Stage;
import java.util.List;
import java.util.Set;

/// Compiled WGSL.
public final class GpuShaderModule extends GpuObject {
    private final String code;
    private final Compilation compilation;

    public GpuShaderModule(DeviceContext context, ShaderModuleDescriptor descriptor) {
        super(context, "shader module", descriptor.label());
        code = descriptor.code();
        compilation = Wgsl.compile(
                code, context.features().contains(FeatureName.SHADER_F16) ? Set.of(Extension.F16) : Set.of());
        initialize(() -> {
            for (Message message : compilation.messages()) {
                if (message.severity() == Severity.ERROR) {
                    throw ShaderRule.WGSL.broken(message.line(), message.column(), message.text());
                }
            }
        });
    }

    public String code() {
        return code;
    }

    public List<Message> getCompilationInfo() {
        return compilation.messages();
    }

    /// Picks the entry point that a pipeline's stage asks for, and fixes its overrides.
    Program program(DeviceContext user, Stage stage, Programmable asked) {
        checkUsableWith(user);
        Shader shader = requireNonNull(compilation.shader());
        List<EntryPoint> offered = shader.entryPoints().stream()
                .filter(entry -> entry.stage() == stage)
                .toList();
        String name = asked.entryPoint();
        List<EntryPoint> fitting = offered.stream()
                .filter(entry -> name == null || entry.name().equals(name))
                .toList();
        if (fitting.size() != 1) {
            List<String> names = offered.stream().map(EntryPoint::name).toList();
            throw name == null
                    ? ShaderRule.ENTRY_POINT_AMBIGUOUS.broken(this, Reflection.nameOf(stage), names)
                    : ShaderRule.ENTRY_POINT_MISSING.broken(this, Reflection.nameOf(stage), name, names);
        }
        try {
            return shader.specialize(fitting.getFirst(), asked.constants());
        } catch (SpecializationException refusal) {
            throw ShaderRule.PIPELINE_CONSTANTS.broken(Reflection.nameOf(stage), refusal.getMessage());
        }
    }
}
