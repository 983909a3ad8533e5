package bundlescope.wgsl.spirv.builtin;

import static bundlescope.wgsl.spirv.emit.Conversions.convert;
import static bundlescope.wgsl.spirv.emit.Operators.binary;
import static bundlescope.wgsl.spirv.emit.Operators.clamp;
import static bundlescope.wgsl.tree.BinaryOp.DIVIDE;
import static bundlescope.wgsl.tree.BinaryOp.LESS;
import static bundlescope.wgsl.tree.BinaryOp.SUBTRACT;
import static bundlescope.wgsl.types.ScalarType.BOOL;
import static bundlescope.wgsl.types.ScalarType.F32;
import static bundlescope.wgsl.types.ScalarType.U32;
import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.emit.Discards;
import bundlescope.wgsl.spirv.emit.Emitter;
import bundlescope.wgsl.spirv.emit.Operators;
import bundlescope.wgsl.spirv.emit.Register;
import bundlescope.wgsl.tree.TextureBuiltin;
import bundlescope.wgsl.tree.TextureRole;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.TextureType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.VectorType;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/// Writes one call of a builtin function on a texture.
///
/// A sampler keeps its reads inside the texture. Any other access outside is undefined unless the device is robust.
/// If it is not, a load clamps its level, layer, sample and coordinates, and a store outside does nothing.
public final class TextureCalls {
    /// The range to which WGSL clamps a bias.
    private static final double MIN_BIAS = -16;

    private static final double MAX_BIAS = 15.99;

    private final Emitter emit;
    private final Type result;
    private final Map<TextureRole, Register> arguments;
    private final Image image;

    private TextureCalls(Emitter emit, Type result, Map<TextureRole, Register> arguments) {
        this.emit = emit;
        this.result = result;
        this.arguments = arguments;
        Register texture = requireNonNull(arguments.get(TextureRole.TEXTURE));
        this.image = new Image(emit, texture, (TextureType) texture.type());
    }

    /// @param arguments their values, also of the texture and the sampler
    public static Register write(
            Emitter emit, TextureBuiltin builtin, Type result, Map<TextureRole, Register> arguments) {
        return new TextureCalls(emit, result, arguments).write(builtin);
    }

    private Register write(TextureBuiltin builtin) {
        return switch (builtin) {
            case DIMENSIONS -> image.size(existingLevel());
            case NUM_LAYERS -> image.layers();
            case NUM_LEVELS -> image.levels();
            case NUM_SAMPLES -> image.samples();
            case LOAD -> load();
            case STORE -> store();
            case SAMPLE -> sample(Op.IMAGE_SAMPLE_IMPLICIT_LOD, offset());
            case SAMPLE_BIAS ->
                sample(
                        Op.IMAGE_SAMPLE_IMPLICIT_LOD,
                        offset().with(ImageOperands.Kind.BIAS, clamp(emit, get(TextureRole.BIAS), MIN_BIAS, MAX_BIAS)));
            case SAMPLE_LEVEL ->
                sample(
                        Op.IMAGE_SAMPLE_EXPLICIT_LOD,
                        offset().with(ImageOperands.Kind.LOD, convert(emit, get(TextureRole.LEVEL), F32)));
            case SAMPLE_GRAD ->
                sample(
                        Op.IMAGE_SAMPLE_EXPLICIT_LOD,
                        offset().with(ImageOperands.Kind.GRAD, get(TextureRole.DDX), get(TextureRole.DDY)));
            case SAMPLE_BASE_CLAMP_TO_EDGE -> sampleInsideEdges();
            case SAMPLE_COMPARE -> sampleWith(Op.IMAGE_SAMPLE_DREF_IMPLICIT_LOD, get(TextureRole.DEPTH_REF), offset());
            case SAMPLE_COMPARE_LEVEL ->
                sampleWith(Op.IMAGE_SAMPLE_DREF_EXPLICIT_LOD, get(TextureRole.DEPTH_REF), baseLevel());
            case GATHER ->
                sampleWith(Op.IMAGE_GATHER, arguments.getOrDefault(TextureRole.COMPONENT, emit.u32(0)), offset());
            case GATHER_COMPARE -> sampleWith(Op.IMAGE_DREF_GATHER, get(TextureRole.DEPTH_REF), offset());
        };
    }

    private Register load() {
        Register level =
                arguments.containsKey(TextureRole.LEVEL) ? within(get(TextureRole.LEVEL), image::levels) : emit.u32(0);
        Register address = within(coordinates(U32), () -> image.extent(level));
        ImageOperands operands = new ImageOperands();
        if (image.hasLevels()) {
            operands.with(ImageOperands.Kind.LOD, level);
        } else if (image.type().multisampled()) {
            operands.with(ImageOperands.Kind.SAMPLE, within(get(TextureRole.SAMPLE_INDEX), image::samples));
        }
        Op op = image.type() instanceof TextureType.Storage ? Op.IMAGE_READ : Op.IMAGE_FETCH;
        return fromTexel(emit.raw(op, image.texel(), operands.after(image.handle(), address)));
    }

    private Register store() {
        Register address = coordinates(U32);
        int[] operands = Register.ids(List.of(image.handle(), address, get(TextureRole.VALUE)));
        Runnable write = () -> Discards.unlessDiscarded(emit, () -> emit.code().add(Op.IMAGE_WRITE, operands));
        if (emit.scope().deviceChecksBounds()) {
            write.run();
        } else {
            Register inside = binary(emit, LESS, address, image.extent(emit.u32(0)));
            emit.when(inside.type() instanceof VectorType ? emit.op(Op.ALL, BOOL, inside) : inside, write);
        }
        return Register.NONE;
    }

    private Register sample(Op op, ImageOperands operands) {
        return sampleAt(op, coordinates(F32), operands);
    }

    private Register sampleAt(Op op, Register coordinates, ImageOperands operands) {
        return fromTexel(emit.raw(op, image.texel(), operands.after(sampledImage(), coordinates)));
    }

    /// An instruction that takes a depth reference or a component after the coordinates.
    private Register sampleWith(Op op, Register third, ImageOperands operands) {
        return emit.raw(op, result, operands.after(sampledImage(), coordinates(F32), third));
    }

    /// Stays half a texel from each edge, so that filtering never wraps around.
    private Register sampleInsideEdges() {
        Register size = convert(emit, image.size(emit.u32(0)), F32);
        Register margin = binary(emit, DIVIDE, emit.number(F32, 0.5), size);
        Register far = binary(emit, SUBTRACT, emit.number(F32, 1), margin);
        return sampleAt(Op.IMAGE_SAMPLE_EXPLICIT_LOD, clamp(emit, get(TextureRole.COORDS), margin, far), baseLevel());
    }

    private Register sampledImage() {
        int type = emit.module().type(Op.TYPE_SAMPLED_IMAGE, emit.types().of(image.type()));
        int id = emit.code()
                .result(
                        Op.SAMPLED_IMAGE,
                        type,
                        image.handle().id(),
                        get(TextureRole.SAMPLER).id());
        return new Register(id, image.type());
    }

    /// The coordinates, followed by the layer if there is one.
    private Register coordinates(ScalarType scalar) {
        Register coordinates = convert(emit, get(TextureRole.COORDS), scalar);
        Register layer = arguments.get(TextureRole.ARRAY_INDEX);
        if (layer == null) {
            return coordinates;
        }
        Type type = new VectorType(scalar, image.type().dimension().coordinates() + 1);
        return emit.construct(type, List.of(coordinates, convert(emit, layer, scalar)));
    }

    /// No device checks the level of a size query.
    private Register existingLevel() {
        Register level = arguments.get(TextureRole.LEVEL);
        return level == null ? emit.u32(0) : below(level, image.levels());
    }

    /// A part of a texel's address, clamped unless the device checks it.
    private Register within(Register index, Supplier<Register> count) {
        return emit.scope().deviceChecksBounds() ? index : below(index, count.get());
    }

    private Register below(Register index, Register count) {
        return Operators.clampIndex(emit, index, binary(emit, SUBTRACT, count, 1));
    }

    private ImageOperands offset() {
        Register offset = arguments.get(TextureRole.OFFSET);
        return offset == null ? new ImageOperands() : new ImageOperands().with(ImageOperands.Kind.CONST_OFFSET, offset);
    }

    private ImageOperands baseLevel() {
        return offset().with(ImageOperands.Kind.LOD, emit.zero(F32));
    }

    /// A depth texture gives one number.
    private Register fromTexel(Register texel) {
        return result instanceof ScalarType ? emit.extract(texel, 0) : texel;
    }

    private Register get(TextureRole role) {
        return requireNonNull(arguments.get(role));
    }
}
