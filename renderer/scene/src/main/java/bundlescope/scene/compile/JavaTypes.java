package bundlescope.scene.compile;

import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.machine.Canvas;
import bundlescope.webgpu.GpuDevice;
import bundlescope.webgpu.GpuQueue;
import bundlescope.webgpu.binding.GpuBindGroup;
import bundlescope.webgpu.binding.GpuBindGroupLayout;
import bundlescope.webgpu.binding.GpuPipelineLayout;
import bundlescope.webgpu.descriptor.Color;
import bundlescope.webgpu.encoder.GpuCommandBuffer;
import bundlescope.webgpu.encoder.GpuCommandEncoder;
import bundlescope.webgpu.encoder.GpuComputePassEncoder;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.encoder.GpuRenderBundleEncoder;
import bundlescope.webgpu.encoder.GpuRenderPassEncoder;
import bundlescope.webgpu.pipeline.GpuComputePipeline;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.pipeline.GpuShaderModule;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuQuerySet;
import bundlescope.webgpu.resource.GpuSampler;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.resource.GpuTextureView;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Joins the catalogue's types to `webgpu`'s classes, which have the IDL's names: a dictionary is the record of that
/// name, whose components are named as its members are.
final class JavaTypes {
    private static final Map<ObjectType, Class<?>> CLASSES = Map.ofEntries(
            Map.entry(ObjectType.DEVICE, GpuDevice.class),
            Map.entry(ObjectType.QUEUE, GpuQueue.class),
            Map.entry(ObjectType.CONTEXT, Canvas.class),
            Map.entry(ObjectType.BUFFER, GpuBuffer.class),
            Map.entry(ObjectType.TEXTURE, GpuTexture.class),
            Map.entry(ObjectType.TEXTURE_VIEW, GpuTextureView.class),
            Map.entry(ObjectType.SAMPLER, GpuSampler.class),
            Map.entry(ObjectType.BIND_GROUP_LAYOUT, GpuBindGroupLayout.class),
            Map.entry(ObjectType.BIND_GROUP, GpuBindGroup.class),
            Map.entry(ObjectType.PIPELINE_LAYOUT, GpuPipelineLayout.class),
            Map.entry(ObjectType.SHADER_MODULE, GpuShaderModule.class),
            Map.entry(ObjectType.COMPUTE_PIPELINE, GpuComputePipeline.class),
            Map.entry(ObjectType.RENDER_PIPELINE, GpuRenderPipeline.class),
            Map.entry(ObjectType.COMMAND_ENCODER, GpuCommandEncoder.class),
            Map.entry(ObjectType.COMPUTE_PASS_ENCODER, GpuComputePassEncoder.class),
            Map.entry(ObjectType.RENDER_PASS_ENCODER, GpuRenderPassEncoder.class),
            Map.entry(ObjectType.RENDER_BUNDLE_ENCODER, GpuRenderBundleEncoder.class),
            Map.entry(ObjectType.COMMAND_BUFFER, GpuCommandBuffer.class),
            Map.entry(ObjectType.RENDER_BUNDLE, GpuRenderBundle.class),
            Map.entry(ObjectType.QUERY_SET, GpuQuerySet.class));

    private static final Map<Class<?>, ObjectType> TYPES =
            CLASSES.entrySet().stream().collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));

    private static final Map<String, Function<@Nullable Object[], Object>> BUILDERS = new ConcurrentHashMap<>();
    private static final Map<String, List<?>> CONSTANTS = new ConcurrentHashMap<>();

    private JavaTypes() {}

    static Class<?> classOf(ObjectType type) {
        return Objects.requireNonNull(CLASSES.get(type));
    }

    static ObjectType typeOf(Object object) {
        return Objects.requireNonNull(TYPES.get(object.getClass()));
    }

    /// The enum constant for one of the choice's values. A layout of `"auto"` is null.
    static @Nullable Object constantOf(ValueType.Choice type, String value) {
        if (type.name().equals("AutoLayoutMode")) {
            return null;
        }
        return CONSTANTS
                .computeIfAbsent(type.name(), Catalogue::constantsOf)
                .get(type.values().indexOf(value));
    }

    /// Makes the dictionary's record from the values of its fields, in their order.
    static Function<@Nullable Object[], Object> builderOf(ValueType.Dictionary type) {
        return BUILDERS.computeIfAbsent(type.name(), _ -> findBuilder(type));
    }

    /// Makes a colour, a size or an origin from the items of its short form, `[width, height]`.
    static Function<@Nullable Object[], Object> builderFromItems(ValueType.Dictionary type) {
        Function<@Nullable Object[], Object> builder = builderOf(type);
        return items -> {
            @Nullable Object[] members = Arrays.copyOf(items, type.fields().size());
            for (int i = items.length; i < members.length; i++) {
                members[i] = type.fields().get(i).defaultValue() instanceof JsonNumber(double value)
                        ? (Long) (long) value
                        : null;
            }
            return builder.apply(members);
        };
    }

    private static Function<@Nullable Object[], Object> findBuilder(ValueType.Dictionary type) {
        if (type.name().equals("ShaderModuleCompilationHint")) {
            // Hints change no result, so webgpu takes none. They are converted only for their TypeErrors.
            return Arrays::asList;
        }
        try {
            Class<?> record = Class.forName(Color.class.getPackageName() + "." + type.name());
            RecordComponent[] components = record.getRecordComponents();
            Constructor<?> canonical = record.getConstructor(
                    Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            List<String> names = type.fields().stream().map(Field::name).toList();
            int[] places = Stream.of(components)
                    .mapToInt(component -> names.indexOf(component.getName()))
                    .toArray();
            return values -> construct(canonical, places, values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("No record for " + type.name(), e);
        }
    }

    private static Object construct(Constructor<?> canonical, int[] places, @Nullable Object[] values) {
        @Nullable Object[] arguments = new Object[places.length];
        for (int i = 0; i < places.length; i++) {
            arguments[i] = values[places[i]];
        }
        try {
            return canonical.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make " + canonical.getName(), e);
        }
    }
}
