package bundlescope.wgsl.builtins;

import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Limit;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.tree.Builtin;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.BufferType;
import bundlescope.wgsl.types.Conversions;
import bundlescope.wgsl.types.Extent;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.StructType;
import bundlescope.wgsl.types.Traits;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import java.util.List;

/// The rules of `bufferView` and `bufferArrayView`.
public final class BufferViews {
    private BufferViews() {}

    /// A pointer to a buffer, an offset and, for an array view, a size; the result points to `viewed`.
    public static Signature resolve(Builtin builtin, Type viewed, List<Expr> arguments, Span span) {
        boolean array = builtin == Builtin.BUFFER_ARRAY_VIEW;
        Traits traits = Traits.of(viewed);
        if (!traits.plain()
                || !traits.hostShareable()
                || traits.hasAtomic()
                || (traits.fixedFootprint() && (array || !traits.creationFixedFootprint()))) {
            throw new CompileError(
                    span,
                    builtin.spelling() + " expects a host-shareable type without atomics"
                            + (array ? " that ends in a runtime-sized array" : "") + ", found '" + viewed + "'");
        }
        List<Type> parameters = arguments.stream()
                .map(argument -> Conversions.concrete(argument.type()))
                .toList();
        if (parameters.size() == (array ? 3 : 2)
                && parameters.getFirst() instanceof PointerType pointer
                && pointer.store() instanceof BufferType
                && parameters.stream().skip(1).allMatch(type -> type == ScalarType.I32 || type == ScalarType.U32)) {
            return new Signature(parameters, new PointerType(pointer.space(), viewed, pointer.access()));
        }
        throw OverloadTable.mismatch(
                builtin.spelling(),
                arguments,
                "a pointer to a buffer and an integer offset" + (array ? " and size" : ""),
                span);
    }

    /// The bytes that a view of this type needs, with one element in its runtime-sized array.
    public static long minimumSize(Type viewed) {
        return viewed instanceof StructType struct && !Traits.of(struct).fixedFootprint()
                ? StructType.endOf(struct.members())
                : viewed.size();
    }

    /// The bytes of a buffer that a call needs, as far as its constant arguments tell.
    public static long requiredSize(Expr.BuiltinCall call) {
        long least = minimumSize(Types.stored(call.type()));
        return constant(call, 1, 0) + constant(call, 2, least);
    }

    /// Refuses a constant offset or size that cannot give a valid view.
    public static void checkArguments(Expr.BuiltinCall call) {
        Type viewed = Types.stored(call.type());
        long least = minimumSize(viewed);
        long offset = constant(call, 1, 0);
        long size = constant(call, 2, least);
        long stride = (viewed instanceof StructType struct
                        ? struct.members().getLast().type()
                        : viewed)
                .size();
        if (offset < 0 || offset % viewed.align() != 0) {
            throw new CompileError(
                    call.span(),
                    "expected an offset that is a multiple of " + viewed.align() + " and not negative, found "
                            + offset);
        }
        if (size < least || (size - least) % stride != 0) {
            throw new CompileError(
                    call.span(),
                    "expected a size of " + least + " plus a multiple of " + stride + " bytes, found " + size);
        }
        Limit.TYPE_BYTES.check(requiredSize(call), call.span());
        checkFits(requiredSize(call), Types.stored(call.arguments().getFirst().type()), call.span());
    }

    /// Refuses a buffer of a fixed size that is less than `required`.
    public static void checkFits(long required, Type buffer, Span span) {
        if (buffer instanceof BufferType(Extent.Fixed(long bytes)) && required > bytes) {
            throw new CompileError(span, "the view needs " + required + " bytes, but the buffer has " + bytes);
        }
    }

    private static long constant(Expr.BuiltinCall call, int index, long otherwise) {
        return index < call.arguments().size()
                        && call.arguments().get(index) instanceof Expr.Constant constant
                        && constant.value() instanceof Value.Int number
                ? number.value()
                : otherwise;
    }
}
