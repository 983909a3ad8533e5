package bundlescope.wgsl.spirv.emit;

import static bundlescope.wgsl.types.ScalarType.BOOL;
import static bundlescope.wgsl.types.ScalarType.U32;

import bundlescope.wgsl.spirv.binary.FunctionBuilder;
import bundlescope.wgsl.spirv.binary.Glsl;
import bundlescope.wgsl.spirv.binary.ModuleBuilder;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.binary.Words;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Traits;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/// Writes typed instructions and structured control flow into one function.
public final class Emitter {
    private final ModuleScope scope;
    private final FunctionBuilder code;
    private final Footprint footprint = new Footprint();

    public Emitter(ModuleScope scope, int functionId, Type result) {
        this.scope = scope;
        this.code =
                new FunctionBuilder(scope.module(), functionId, scope.types().of(result));
    }

    public ModuleScope scope() {
        return scope;
    }

    public ModuleBuilder module() {
        return scope.module();
    }

    public TypeTable types() {
        return scope.types();
    }

    public FunctionBuilder code() {
        return code;
    }

    public Footprint footprint() {
        return footprint;
    }

    /// An instruction with a result, whose operands are ids or literals.
    public Register raw(Op op, Type type, int... operands) {
        charge(type);
        return new Register(code.result(op, types().of(type), operands), type);
    }

    public Register op(Op op, Type type, Register... operands) {
        return raw(op, type, Register.ids(Arrays.asList(operands)));
    }

    public Register glsl(Glsl instruction, Type type, Register... operands) {
        int[] head = {ModuleBuilder.GLSL_SET, instruction.code()};
        return raw(Op.EXT_INST, type, Words.join(head, Register.ids(Arrays.asList(operands))));
    }

    /// Counts an instruction that moves or computes a value of that type.
    public void charge(Type type) {
        footprint.addOperations(types().scalarCount(type));
        footprint.reach(code.depth());
    }

    /// Counts a private or function variable of that type.
    public void chargeVariable(Type type) {
        if (Traits.of(type).hasArray()) {
            footprint.addArrayScalars(types().scalarCount(type));
        }
    }

    public Register u32(long value) {
        return scope.constant(new Value.Int(U32, value));
    }

    /// A numeric scalar or vector constant with `value` in each component.
    public Register number(Type type, double value) {
        ScalarType scalar = Types.scalarOf(type);
        Value component = scalar.isFloat() ? new Value.Real(scalar, value) : new Value.Int(scalar, (long) value);
        return scope.constant(
                type instanceof VectorType vector
                        ? new Value.Composite(vector, Collections.nCopies(vector.length(), component))
                        : component);
    }

    public Register zero(Type type) {
        return scope.constant(Value.zero(type));
    }

    public Register extract(Register composite, int index) {
        return raw(Op.COMPOSITE_EXTRACT, Types.part(composite.type(), index), composite.id(), index);
    }

    public Register construct(Type type, List<Register> parts) {
        return raw(Op.COMPOSITE_CONSTRUCT, type, Register.ids(parts));
    }

    /// A composite whose parts `part` makes from their indices, in order.
    public Register assemble(Type type, IntFunction<Register> part) {
        return construct(
                type,
                IntStream.range(0, (int) Types.partCount(type)).mapToObj(part).toList());
    }

    /// A vector of the chosen components, or a scalar if there is only one.
    public Register swizzle(Register vector, int... components) {
        if (components.length == 1) {
            return extract(vector, components[0]);
        }
        Type type = new VectorType(vector.scalar(), components.length);
        return raw(Op.VECTOR_SHUFFLE, type, Words.join(new int[] {vector.id(), vector.id()}, components));
    }

    /// Repeats a scalar if `shape` is a vector, and leaves any other value as it is.
    public Register splat(Register value, Type shape) {
        return value.type() instanceof ScalarType scalar && shape instanceof VectorType
                ? assemble(Types.withScalar(shape, scalar), _ -> value)
                : value;
    }

    public Register bitcast(Register value, Type type) {
        return value.type().equals(type) ? value : op(Op.BITCAST, type, value);
    }

    public Register select(Register condition, Register whenTrue, Register whenFalse) {
        return op(Op.SELECT, whenTrue.type(), splat(condition, whenTrue.type()), whenTrue, whenFalse);
    }

    /// A new function variable with undefined contents.
    public Place.Chain variable(Type type) {
        chargeVariable(type);
        return new Place.Chain(new Place.Root(code.variable(types().of(type)), AddressSpace.FUNCTION, type));
    }

    /// Runs `then` if the condition holds.
    public void when(Register condition, Runnable then) {
        int thenLabel = module().newId();
        int merge = module().newId();
        code.select(condition.id(), thenLabel, merge, merge);
        code.begin(thenLabel);
        then.run();
        code.fallThrough(merge);
        code.beginMerge(merge);
    }

    /// Evaluates `then` only if the condition holds, and gives `otherwise` if it does not.
    public Register whenOrElse(Register condition, Supplier<Register> then, Register otherwise) {
        int skipped = code.label();
        int thenLabel = module().newId();
        int merge = module().newId();
        code.select(condition.id(), thenLabel, merge, merge);
        code.begin(thenLabel);
        Register result = then.get();
        int evaluated = code.label();
        code.branch(merge);
        code.beginMerge(merge);
        return raw(Op.PHI, otherwise.type(), result.id(), evaluated, otherwise.id(), skipped);
    }

    /// Runs `body` for each index from `first`, by `step`, that is below `count`.
    void forRange(Register first, long step, long count, Consumer<Register> body) {
        int counter = variable(U32).root().id();
        code.add(Op.STORE, counter, first.id());
        int bodyLabel = module().newId();
        int continuing = module().newId();
        int merge = module().newId();
        int header = code.beginLoop(continuing, merge);
        Register index = raw(Op.LOAD, U32, counter);
        code.branch(op(Op.U_LESS_THAN, BOOL, index, u32(count)).id(), bodyLabel, merge);
        code.begin(bodyLabel);
        body.accept(index);
        code.branch(continuing);
        code.begin(continuing);
        code.add(Op.STORE, counter, op(Op.I_ADD, U32, index, u32(step)).id());
        code.branch(header);
        code.beginMerge(merge);
    }
}
