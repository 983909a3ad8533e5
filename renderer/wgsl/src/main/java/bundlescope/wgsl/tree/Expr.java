package bundlescope.wgsl.tree;

import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.ReferenceType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.VectorType;
import java.util.List;
import java.util.SequencedMap;

/// A typed expression. Operands are evaluated from left to right.
///
/// An expression whose type is a [ReferenceType] names memory, and only [Load] reads it.
public sealed interface Expr {
    Type type();

    Span span();

    /// A const-expression or, once overrides are fixed, an override-expression.
    record Constant(Value value, Phase phase, Span span) implements Expr {
        @Override
        public Type type() {
            return value.type();
        }
    }

    /// An override-expression before overrides are fixed. It never occurs in a specialized program.
    record Deferred(Type type, Phase phase, Span span) implements Expr {}

    /// A reference to a variable. A texture or sampler is read with [Load] like anything else.
    record VariableUse(Variable variable, Span span) implements Expr {
        @Override
        public ReferenceType type() {
            return variable.reference();
        }
    }

    /// The value of a `let` or a parameter, which may be a pointer, a texture or a sampler.
    record LocalUse(Local local, Span span) implements Expr {
        @Override
        public Type type() {
            return local.type();
        }
    }

    record Load(Type type, Expr reference, Span span) implements Expr {}

    record AddressOf(PointerType type, Expr reference, Span span) implements Expr {}

    /// `*pointer`, also where the source leaves it out before an index or a member.
    record Deref(ReferenceType type, Expr pointer, Span span) implements Expr {}

    /// An element, column or component (`v.x` too): a reference if `base` is one, otherwise a value.
    ///
    /// The index is an `i32` or `u32`. A constant one is in range, unless the array is runtime-sized.
    record Index(Type type, Expr base, Expr index, Span span) implements Expr {}

    /// A structure member: a reference if `base` is one, otherwise a value.
    record Member(Type type, Expr base, int index, Span span) implements Expr {}

    /// Two to four components of a vector. `base` is a value, except in the target of an assignment.
    record Swizzle(VectorType type, Expr base, List<Integer> components, Span span) implements Expr {}

    record Unary(Type type, UnaryOp op, Expr operand, Span span) implements Expr {}

    /// The operands have one scalar type, except that a shift count is `u32`. Their shapes are as written, so a scalar
    /// may meet a vector or a matrix.
    record Binary(Type type, BinaryOp op, Expr left, Expr right, Span span) implements Expr {}

    /// A composite from its parts. A vector takes scalars and vectors, or one scalar for all its components; a matrix
    /// takes columns or scalars.
    record Construct(Type type, List<Expr> arguments, Span span) implements Expr {}

    /// A scalar, vector or matrix converted to another scalar type.
    record Convert(Type type, Expr operand, Span span) implements Expr {}

    /// A pointer to a `buffer<N>` may be passed for a pointer to a smaller or an unsized buffer.
    record Call(UserFunction function, List<Expr> arguments, Span span) implements Expr {
        @Override
        public Type type() {
            return function.result();
        }
    }

    /// The template argument of `bitcast` and the buffer views shows in `type`.
    record BuiltinCall(Type type, Builtin builtin, List<Expr> arguments, Span span) implements Expr {}

    /// The arguments are in the order of the source.
    record TextureCall(Type type, TextureBuiltin builtin, SequencedMap<TextureRole, Expr> arguments, Span span)
            implements Expr {
        public Expr texture() {
            return requireNonNull(arguments.get(TextureRole.TEXTURE));
        }
    }

    /// When the value is known.
    default Phase phase() {
        return Phase.RUNTIME;
    }
}
