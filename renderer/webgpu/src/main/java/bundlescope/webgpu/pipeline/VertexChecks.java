package bundlescope.webgpu.pipeline;

import bundlescope.webgpu.core.Bytes;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.VertexAttribute;
import bundlescope.webgpu.descriptor.VertexBufferLayout;
import bundlescope.webgpu.descriptor.VertexState;
import bundlescope.webgpu.pipeline.GpuRenderPipeline.VertexSlot;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.PrimitiveTopology;
import bundlescope.webgpu.type.TextureSampleType;
import bundlescope.webgpu.type.VertexFormat;
import bundlescope.webgpu.type.VertexStepMode;
import bundlescope.wgsl.reflect.BuiltinValue;
import bundlescope.wgsl.reflect.EntryPoint;
import bundlescope.wgsl.reflect.Varying;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The checks of what goes into the vertex stage and what comes out of it.
final class VertexChecks {
    /// The fragment stage's builtins that take the place of a variable.
    private static final Set<BuiltinValue> COUNTED_BUILTINS =
            EnumSet.of(BuiltinValue.FRONT_FACING, BuiltinValue.SAMPLE_INDEX, BuiltinValue.SAMPLE_MASK);

    private VertexChecks() {}

    static VertexSlot[] check(DeviceContext context, VertexState state, EntryPoint shader) {
        context.checkLimit("The number of vertex buffers", state.buffers().size(), Limit.MAX_VERTEX_BUFFERS);
        Map<Long, VertexFormat> formats = new HashMap<>();
        List<VertexSlot> slots = new ArrayList<>();
        for (int slot = 0; slot < state.buffers().size(); slot++) {
            VertexBufferLayout buffer = state.buffers().get(slot);
            if (buffer != null) {
                slots.add(new VertexSlot(
                        slot,
                        buffer.arrayStride(),
                        checkBuffer(context, buffer, formats),
                        buffer.stepMode() == VertexStepMode.INSTANCE));
            }
        }
        for (Varying input : shader.inputs()) {
            VertexFormat format = formats.get((long) input.location());
            if (format == null) {
                throw PipelineRule.VERTEX_INPUT_MISSING.broken(input.location());
            }
            TextureSampleType kind = switch (format.encoding()) {
                case UINT -> TextureSampleType.UINT;
                case SINT -> TextureSampleType.SINT;
                case UNORM, SNORM, FLOAT -> TextureSampleType.FLOAT;
            };
            if (kind != Reflection.kindOf(input)) {
                throw PipelineRule.VERTEX_INPUT_TYPE.broken(input.location(), Reflection.typeOf(input), format);
            }
        }
        return slots.toArray(new VertexSlot[0]);
    }

    /// Adds the buffer's attributes to `formats`, and returns where the last of them ends.
    private static long checkBuffer(DeviceContext context, VertexBufferLayout buffer, Map<Long, VertexFormat> formats) {
        context.checkLimit("The arrayStride", buffer.arrayStride(), Limit.MAX_VERTEX_BUFFER_ARRAY_STRIDE);
        Bytes.checkAligned("The arrayStride", buffer.arrayStride(), 4);
        long room = buffer.arrayStride() == 0
                ? context.limits().get(Limit.MAX_VERTEX_BUFFER_ARRAY_STRIDE)
                : buffer.arrayStride();
        long lastStride = 0;
        for (VertexAttribute attribute : buffer.attributes()) {
            long end = attribute.offset() + attribute.format().bytes();
            if (end > room) {
                throw PipelineRule.VERTEX_ATTRIBUTE_RANGE.broken(attribute.shaderLocation(), end, room);
            }
            Bytes.checkAligned(
                    "The attribute's offset",
                    attribute.offset(),
                    Math.min(4, attribute.format().bytes()));
            context.checkIndex("The shaderLocation", attribute.shaderLocation(), Limit.MAX_VERTEX_ATTRIBUTES);
            if (formats.put(attribute.shaderLocation(), attribute.format()) != null) {
                throw PipelineRule.VERTEX_LOCATION_REPEATED.broken(attribute.shaderLocation());
            }
            lastStride = Math.max(lastStride, end);
        }
        return lastStride;
    }

    static void checkVaryings(
            DeviceContext context, PrimitiveTopology topology, EntryPoint vertex, @Nullable EntryPoint fragment) {
        Limit limit = Limit.MAX_INTER_STAGE_SHADER_VARIABLES;
        context.checkLimit(
                "The number of vertex outputs (a point's size is one)",
                vertex.outputs().size() + (topology == PrimitiveTopology.POINT_LIST ? 1L : 0L),
                limit);
        Map<Integer, String> outputs = new HashMap<>();
        for (Varying output : vertex.outputs()) {
            context.checkIndex("The location of a vertex output", Integer.toUnsignedLong(output.location()), limit);
            outputs.put(output.location(), signature(output));
        }
        if (fragment == null) {
            return;
        }
        long builtins = fragment.builtinInputs().stream()
                .filter(COUNTED_BUILTINS::contains)
                .count();
        context.checkLimit("The number of fragment inputs", fragment.inputs().size() + builtins, limit);
        for (Varying input : fragment.inputs()) {
            String output = outputs.get(input.location());
            if (output == null) {
                throw ShaderRule.VARYING_MISSING.broken(input.location());
            }
            if (!output.equals(signature(input))) {
                throw ShaderRule.VARYING_MISMATCH.broken(input.location(), output, signature(input));
            }
        }
    }

    private static String signature(Varying varying) {
        return Reflection.typeOf(varying) + " (" + Reflection.nameOf(varying.interpolation()) + ", "
                + Reflection.nameOf(varying.sampling()) + ")";
    }
}
