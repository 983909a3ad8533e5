package bundlescope.wgsl.check;

import bundlescope.wgsl.eval.Numbers;
import bundlescope.wgsl.reflect.Access;
import bundlescope.wgsl.reflect.TextureDimension;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Limit;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.syntax.ExprNode;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Phase;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.ArrayType;
import bundlescope.wgsl.types.AtomicType;
import bundlescope.wgsl.types.BufferType;
import bundlescope.wgsl.types.Extent;
import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.TexelFormat;
import bundlescope.wgsl.types.TextureType;
import bundlescope.wgsl.types.Traits;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.VectorType;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;

/// Reads an expression as a type.
final class TypeChecker {
    private final Environment environment;
    private final ExpressionChecker expressions;

    TypeChecker(Environment environment, ExpressionChecker expressions) {
        this.environment = environment;
        this.expressions = expressions;
    }

    Type check(ExprNode node) {
        if (!(node instanceof ExprNode.Name name)) {
            throw new CompileError(node.span(), "expected a type, found a value");
        }
        Symbol symbol = environment.lookUp(name);
        if (symbol instanceof Symbol.OfType(Type declared)) {
            return declared;
        }
        if (symbol == null && Predeclared.TYPES.get(name.text()) instanceof Type type) {
            requireArguments(name, 0, 0);
            environment.requireF16(type, name.span());
            return type;
        }
        if (symbol == null && Predeclared.GENERATORS.get(name.text()) instanceof Predeclared.Generator generator) {
            return generate(generator, name);
        }
        throw environment.misused(name, "a type");
    }

    /// The first of `arguments`, as a `var` or a `ptr` gives them.
    AddressSpace addressSpace(List<ExprNode> arguments) {
        return enumerant(
                arguments.getFirst(),
                EnumSet.complementOf(EnumSet.of(AddressSpace.HANDLE)).toArray(AddressSpace[]::new),
                "an address space");
    }

    /// The access mode at `index` of `arguments`, or the default if there is none.
    Access access(AddressSpace space, List<ExprNode> arguments, int index) {
        if (index >= arguments.size()) {
            return space.defaultAccess();
        }
        if (space != AddressSpace.STORAGE) {
            throw new CompileError(arguments.get(index).span(), "only the storage address space takes an access mode");
        }
        return enumerant(arguments.get(index), new Access[] {Access.READ, Access.READ_WRITE}, "an access mode");
    }

    /// An array type that is within the limits.
    static ArrayType array(Type element, Extent extent, Span span) {
        Traits traits = Traits.of(element);
        if (!traits.plain() || !traits.creationFixedFootprint()) {
            throw new CompileError(
                    span,
                    "expected a plain type of a fixed size for the elements of an array, found '" + element + "'");
        }
        var array = new ArrayType(element, extent);
        Limit.TYPE_DEPTH.check(traits.depth() + 1L, span);
        if (array.count() > Limit.TYPE_BYTES.maximum() / array.stride()) {
            throw new CompileError(span, Limit.TYPE_BYTES);
        }
        return array;
    }

    static void requireArguments(ExprNode.Name name, int fewest, int most) {
        int count = name.template().size();
        if (count < fewest || count > most) {
            throw new CompileError(
                    name.span(),
                    "'" + name.text() + "' takes " + Words.count(fewest, most, "template argument") + ", found "
                            + count);
        }
    }

    private Type generate(Predeclared.Generator generator, ExprNode.Name name) {
        return switch (generator) {
            case Predeclared.Generator.OfVector(int length) ->
                new VectorType(
                        scalarArgument(
                                name, ScalarType.BOOL, ScalarType.I32, ScalarType.U32, ScalarType.F32, ScalarType.F16),
                        length);
            case Predeclared.Generator.OfMatrix(int columns, int rows) ->
                new MatrixType(scalarArgument(name, ScalarType.F32, ScalarType.F16), columns, rows);
            case Predeclared.Generator.OfSampledTexture(TextureDimension dimension, boolean multisampled) ->
                new TextureType.Sampled(
                        dimension, scalarArgument(name, ScalarType.F32, ScalarType.I32, ScalarType.U32), multisampled);
            case Predeclared.Generator.OfStorageTexture(TextureDimension dimension) -> {
                requireArguments(name, 2, 2);
                yield new TextureType.Storage(
                        dimension,
                        enumerant(name.template().getFirst(), TexelFormat.values(), "a texel format"),
                        enumerant(name.template().getLast(), Access.values(), "an access mode"));
            }
            case Predeclared.Generator.Other.ATOMIC ->
                new AtomicType(scalarArgument(name, ScalarType.I32, ScalarType.U32));
            case Predeclared.Generator.Other.ARRAY -> {
                requireArguments(name, 1, 2);
                yield array(check(name.template().getFirst()), extent(name, 1), name.span());
            }
            case Predeclared.Generator.Other.BUFFER -> buffer(name);
            case Predeclared.Generator.Other.PTR -> pointer(name);
        };
    }

    private ScalarType scalarArgument(ExprNode.Name name, ScalarType... allowed) {
        if (name.template().isEmpty()) {
            ScalarType usual = List.of(allowed).contains(ScalarType.F32) ? ScalarType.F32 : ScalarType.U32;
            throw new CompileError(
                    name.span(),
                    "expected a component type after '" + name.text() + "', as in '" + name.text() + "<" + usual
                            + ">'");
        }
        requireArguments(name, 1, 1);
        Type argument = check(name.template().getFirst());
        if (argument instanceof ScalarType scalar && List.of(allowed).contains(scalar)) {
            return scalar;
        }
        String choices = Arrays.stream(allowed).map(ScalarType::toString).collect(Collectors.joining(", "));
        throw new CompileError(
                name.template().getFirst().span(),
                "expected one of " + choices + " in '" + name.text() + "', found '" + argument + "'");
    }

    private Type buffer(ExprNode.Name name) {
        requireArguments(name, 0, 1);
        var buffer = new BufferType(extent(name, 0));
        long unit = (environment.hasF16() ? ScalarType.F16 : ScalarType.F32).size();
        if (buffer.size() % unit != 0) {
            throw new CompileError(
                    name.span(), "expected a buffer size that is a multiple of " + unit + ", found " + buffer.size());
        }
        return buffer;
    }

    private Type pointer(ExprNode.Name name) {
        requireArguments(name, 2, 3);
        AddressSpace space = addressSpace(name.template());
        var pointer = new PointerType(space, check(name.template().get(1)), access(space, name.template(), 2));
        StoreRules.checkPointer(pointer, name.span());
        return pointer;
    }

    private Extent extent(ExprNode.Name name, int index) {
        if (index >= name.template().size()) {
            return new Extent.Unsized();
        }
        ExprNode node = name.template().get(index);
        Expr count = expressions.positiveInteger(node, Phase.OVERRIDE, "the size of '" + name.text() + "'");
        if (count instanceof Expr.Constant constant) {
            return new Extent.Fixed(Numbers.asLong(constant.value()));
        }
        return node instanceof ExprNode.Name override
                ? new Extent.Overridden(override.text(), 0)
                : new Extent.Overridden("an override-expression", node.span().start());
    }

    private <E extends Enum<E>> E enumerant(ExprNode node, E[] constants, String what) {
        if (!(node instanceof ExprNode.Name name)) {
            throw new CompileError(node.span(), "expected " + what + ", found a value");
        }
        if (environment.lookUp(name) != null) {
            throw environment.misused(name, what);
        }
        requireArguments(name, 0, 0);
        return Words.parse(constants, name.text(), what, name.span());
    }
}
