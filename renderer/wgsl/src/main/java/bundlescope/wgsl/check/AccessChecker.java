package bundlescope.wgsl.check;

import bundlescope.wgsl.eval.Composites;
import bundlescope.wgsl.eval.Numbers;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Limit;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.source.Spelling;
import bundlescope.wgsl.syntax.Token;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Phase;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.ArrayType;
import bundlescope.wgsl.types.BufferType;
import bundlescope.wgsl.types.Extent;
import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.ReferenceType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.StructType;
import bundlescope.wgsl.types.Traits;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;
import java.util.List;
import java.util.stream.Collectors;

/// Checks the expressions that get at memory or at the parts of a value: `&`, `*`, indices, members and swizzles.
///
/// A swizzle of a reference stays unloaded, as it may be assigned to. Accesses to it are rewritten as accesses to the
/// vector behind it, so such a swizzle is only ever the outermost node.
final class AccessChecker {
    private static final List<String> SWIZZLE_LETTERS = List.of("xyzw", "rgba");

    private final Folder folder;

    AccessChecker(Folder folder) {
        this.folder = folder;
    }

    /// Applies the load rule.
    static Expr load(Expr expression) {
        if (expression instanceof Expr.Swizzle swizzle && swizzle.base().type() instanceof ReferenceType) {
            return new Expr.Swizzle(swizzle.type(), load(swizzle.base()), swizzle.components(), swizzle.span());
        }
        if (!(expression.type() instanceof ReferenceType reference)) {
            return expression;
        }
        Type store = reference.store();
        if (!Traits.of(store).constructible() && !Types.isHandle(store)) {
            String reason = Traits.of(store).hasAtomic()
                    ? "atomics go by pointer, as in 'atomicLoad(&name)'"
                    : "its size is not a constant; index it, or pass a pointer as in 'arrayLength(&name)'";
            throw new CompileError(
                    expression.span(),
                    "cannot read '" + store + "' as a value: "
                            + (store instanceof BufferType ? "a buffer is read through a view" : reason));
        }
        Limit.VALUE_SCALARS.check(Traits.of(store).scalars(), expression.span());
        return new Expr.Load(store, expression, expression.span());
    }

    static Expr addressOf(Expr operand, Span span) {
        if (!(operand.type() instanceof ReferenceType reference)) {
            throw new CompileError(
                    span,
                    "expected a variable, or a part of one, after '&'; found a value of type '" + operand.type() + "'");
        }
        if (reference.space() == AddressSpace.HANDLE) {
            throw new CompileError(span, "cannot take the address of a texture or a sampler");
        }
        if (operand instanceof Expr.Index index && Types.stored(index.base().type()) instanceof VectorType) {
            throw new CompileError(span, "cannot take the address of a vector's component");
        }
        return new Expr.AddressOf(reference.pointer(), operand, span);
    }

    static Expr deref(Expr operand, Span span) {
        if (!(operand.type() instanceof PointerType pointer)) {
            throw new CompileError(
                    span,
                    "expected a pointer after '*', found '" + Types.stored(operand.type()) + "'"
                            + (operand.type().scalar() == null ? "" : "; a power is 'pow(x, y)'"));
        }
        return new Expr.Deref(pointer.reference(), operand, span);
    }

    Expr index(Expr given, Expr position, Span span) {
        ExpressionChecker.requireInteger(position, "the index");
        if (given instanceof Expr.Swizzle view && view.base().type() instanceof ReferenceType) {
            return index(view.base(), index(componentTable(view), position, span), span);
        }
        Expr base = position.phase() == Phase.CONST ? throughPointer(given) : folder.concretize(throughPointer(given));
        Type composite = Types.stored(base.type());
        if (!(composite instanceof VectorType || composite instanceof MatrixType || composite instanceof ArrayType)) {
            throw new CompileError(
                    base.span(), "expected an array, a vector or a matrix before '[', found '" + composite + "'");
        }
        Expr index = folder.concretize(position);
        if (folder.isSkipping() && index instanceof Expr.Constant) {
            index = new Expr.Constant(Value.zero(index.type()), index.phase(), index.span());
        }
        boolean counted = !(composite instanceof ArrayType array) || array.extent() instanceof Extent.Fixed;
        ExpressionChecker.requireRange(
                index, 0, counted ? Types.partCount(composite) - 1 : Long.MAX_VALUE, "the index");
        return folder.fold(
                new Expr.Index(partType(base, 0), base, index, span),
                values -> values.getFirst().part((int) Numbers.asLong(values.getLast())));
    }

    Expr member(Expr given, Token name, Span span) {
        Expr base = throughPointer(given);
        Type composite = Types.stored(base.type());
        if (composite instanceof VectorType vector) {
            return swizzle(base, components(name, vector), span);
        }
        if (!(composite instanceof StructType struct)) {
            throw new CompileError(
                    base.span(),
                    "expected a structure or a vector before '." + name.text() + "', found '" + composite + "'");
        }
        int index = struct.indexOf(name.text());
        if (index < 0) {
            throw new CompileError(
                    name.span(),
                    "'" + struct + "' has no member '" + name.text() + "'"
                            + Spelling.suggest(
                                    name.text(), struct.members().stream().map(StructType.Member::name)));
        }
        return folder.fold(
                new Expr.Member(partType(base, index), base, index, span),
                values -> values.getFirst().part(index));
    }

    private Expr swizzle(Expr base, List<Integer> components, Span span) {
        if (base instanceof Expr.Swizzle view && view.base().type() instanceof ReferenceType) {
            return swizzle(
                    view.base(), components.stream().map(view.components()::get).toList(), span);
        }
        if (components.size() == 1) {
            return index(
                    base,
                    new Expr.Constant(new Value.Int(ScalarType.U32, components.getFirst()), Phase.CONST, span),
                    span);
        }
        var type = new VectorType(Types.scalarOf(Types.stored(base.type())), components.size());
        return folder.fold(
                new Expr.Swizzle(type, base, components, span),
                values -> Composites.generate(type, i -> values.getFirst().part(components.get(i))));
    }

    private static List<Integer> components(Token name, VectorType vector) {
        for (String letters : SWIZZLE_LETTERS) {
            List<Integer> components = name.text()
                    .chars()
                    .mapToObj(letters.substring(0, vector.length())::indexOf)
                    .toList();
            if (components.size() <= 4 && !components.contains(-1)) {
                return components;
            }
        }
        String sets = SWIZZLE_LETTERS.stream()
                .map(letters -> "'" + letters.substring(0, vector.length()) + "'")
                .collect(Collectors.joining(" or of "));
        throw new CompileError(
                name.span(),
                "expected one to four letters of " + sets + " after a '" + vector + "', found '" + name.text() + "'");
    }

    /// Which component of the vector each component of the swizzle is.
    private static Expr componentTable(Expr.Swizzle view) {
        Value table = Composites.generate(
                Types.withScalar(view.type(), ScalarType.U32),
                i -> new Value.Int(ScalarType.U32, view.components().get(i)));
        return new Expr.Constant(table, Phase.CONST, view.span());
    }

    private static Expr throughPointer(Expr base) {
        return base.type() instanceof PointerType ? deref(base, base.span()) : base;
    }

    private static Type partType(Expr base, int index) {
        Type part = Types.part(Types.stored(base.type()), index);
        return base.type() instanceof ReferenceType reference ? reference.to(part) : part;
    }
}
