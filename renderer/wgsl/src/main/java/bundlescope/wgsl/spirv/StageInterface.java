package bundlescope.wgsl.spirv;

import static bundlescope.wgsl.spirv.emit.Conversions.convert;
import static bundlescope.wgsl.spirv.emit.Operators.binary;
import static bundlescope.wgsl.spirv.emit.Operators.clamp;
import static bundlescope.wgsl.tree.BinaryOp.ADD;
import static bundlescope.wgsl.tree.BinaryOp.MULTIPLY;
import static bundlescope.wgsl.types.ScalarType.BOOL;
import static bundlescope.wgsl.types.ScalarType.F16;
import static bundlescope.wgsl.types.ScalarType.F32;
import static bundlescope.wgsl.types.ScalarType.U32;
import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.Program;
import bundlescope.wgsl.reflect.BuiltinValue;
import bundlescope.wgsl.reflect.Stage;
import bundlescope.wgsl.spirv.binary.BuiltIn;
import bundlescope.wgsl.spirv.binary.Capability;
import bundlescope.wgsl.spirv.binary.Decoration;
import bundlescope.wgsl.spirv.binary.ExecutionMode;
import bundlescope.wgsl.spirv.binary.ModuleBuilder;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.binary.StorageClass;
import bundlescope.wgsl.spirv.emit.Emitter;
import bundlescope.wgsl.spirv.emit.Register;
import bundlescope.wgsl.types.ArrayType;
import bundlescope.wgsl.types.Io;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/// Declares, reads and writes the input and output variables of a stage.
///
/// An `f16` crosses between stages as an `f32`, since many devices that compute with it cannot pass it.
final class StageInterface {
    private static final VectorType GRID = new VectorType(U32, 3);
    private static final ArrayType SAMPLE_MASK = new ArrayType(U32, 1);

    private final Emitter emit;
    private final ModuleBuilder module;
    private final Stage stage;
    private final List<Long> workgroupSize;
    private final Map<BuiltIn, Integer> builtInInputs = new EnumMap<>(BuiltIn.class);

    StageInterface(Emitter emit, Program program) {
        this.emit = emit;
        this.module = emit.module();
        this.stage = program.entryPoint().stage();
        this.workgroupSize = program.workgroupSize();
    }

    Register read(Type type, Io io) {
        BuiltinValue builtin = io.builtin();
        if (builtin != null) {
            return read(builtin);
        }
        Type passed = Types.withScalar(type, passedAs(Types.scalarOf(type)));
        Register value = emit.raw(Op.LOAD, passed, declareLocation(StorageClass.INPUT, passed, io));
        return convert(emit, value, Types.scalarOf(type));
    }

    Register read(BuiltinValue builtin) {
        return switch (builtin) {
            case VERTEX_INDEX -> read(BuiltIn.VERTEX_INDEX, U32);
            case INSTANCE_INDEX -> read(BuiltIn.INSTANCE_INDEX, U32);
            case POSITION -> read(BuiltIn.FRAG_COORD, new VectorType(F32, 4));
            case FRONT_FACING -> read(BuiltIn.FRONT_FACING, BOOL);
            case SAMPLE_INDEX -> {
                module.require(Capability.SAMPLE_RATE_SHADING);
                yield read(BuiltIn.SAMPLE_ID, U32);
            }
            case SAMPLE_MASK -> emit.extract(read(BuiltIn.SAMPLE_MASK, SAMPLE_MASK), 0);
            case LOCAL_INVOCATION_ID -> read(BuiltIn.LOCAL_INVOCATION_ID, GRID);
            case LOCAL_INVOCATION_INDEX -> read(BuiltIn.LOCAL_INVOCATION_INDEX, U32);
            case GLOBAL_INVOCATION_ID -> read(BuiltIn.GLOBAL_INVOCATION_ID, GRID);
            case WORKGROUP_ID -> read(BuiltIn.WORKGROUP_ID, GRID);
            case NUM_WORKGROUPS -> read(BuiltIn.NUM_WORKGROUPS, GRID);
            case WORKGROUP_INDEX -> linearize(read(BuiltinValue.WORKGROUP_ID), read(BuiltinValue.NUM_WORKGROUPS));
            case GLOBAL_INVOCATION_INDEX -> {
                Register size = emit.assemble(GRID, axis -> emit.u32(workgroupSize.get(axis)));
                Register invocations = binary(emit, MULTIPLY, read(BuiltinValue.NUM_WORKGROUPS), size);
                yield linearize(read(BuiltinValue.GLOBAL_INVOCATION_ID), invocations);
            }
            case FRAG_DEPTH -> throw new IllegalArgumentException(builtin + " is not an input");
        };
    }

    void write(Register value, Io io) {
        switch (io.builtin()) {
            case null -> {
                Register passed = convert(emit, value, passedAs(value.scalar()));
                emit.code().add(Op.STORE, declareLocation(StorageClass.OUTPUT, passed.type(), io), passed.id());
            }
            case POSITION -> {
                int position = write(BuiltIn.POSITION, value);
                if (io.invariant()) {
                    module.decorate(position, Decoration.INVARIANT);
                }
            }
            case FRAG_DEPTH -> {
                module.mode(ExecutionMode.DEPTH_REPLACING);
                write(BuiltIn.FRAG_DEPTH, clamp(emit, value, 0, 1));
            }
            case SAMPLE_MASK -> write(BuiltIn.SAMPLE_MASK, emit.construct(SAMPLE_MASK, List.of(value)));
            default -> throw new IllegalArgumentException(io.builtin() + " is not an output");
        }
    }

    void writePointSize() {
        write(BuiltIn.POINT_SIZE, emit.number(F32, 1));
    }

    private Register read(BuiltIn builtIn, Type type) {
        int variable = builtInInputs.computeIfAbsent(builtIn, _ -> declareBuiltIn(StorageClass.INPUT, type, builtIn));
        return emit.raw(Op.LOAD, type, variable);
    }

    /// Returns the variable's id.
    private int write(BuiltIn builtIn, Register value) {
        int variable = declareBuiltIn(StorageClass.OUTPUT, value.type(), builtIn);
        emit.code().add(Op.STORE, variable, value.id());
        return variable;
    }

    private int declareBuiltIn(StorageClass direction, Type type, BuiltIn builtIn) {
        int variable = module.variable(direction, emit.types().of(type));
        module.decorate(variable, Decoration.BUILT_IN, builtIn.code());
        if (builtIn == BuiltIn.SAMPLE_ID) {
            // Like every integer input of a fragment shader.
            module.decorate(variable, Decoration.FLAT);
        }
        return variable;
    }

    private int declareLocation(StorageClass direction, Type type, Io io) {
        int variable = module.variable(direction, emit.types().of(type));
        module.decorate(variable, Decoration.LOCATION, requireNonNull(io.location()));
        boolean interpolated = direction == (stage == Stage.VERTEX ? StorageClass.OUTPUT : StorageClass.INPUT);
        if (interpolated) {
            decorateInterpolation(variable, io);
        }
        return variable;
    }

    private void decorateInterpolation(int variable, Io io) {
        switch (io.interpolation()) {
            case FLAT -> module.decorate(variable, Decoration.FLAT);
            case LINEAR -> module.decorate(variable, Decoration.NO_PERSPECTIVE);
            case PERSPECTIVE -> {}
        }
        switch (io.sampling()) {
            case CENTROID -> module.decorate(variable, Decoration.CENTROID);
            case SAMPLE -> {
                module.require(Capability.SAMPLE_RATE_SHADING);
                module.decorate(variable, Decoration.SAMPLE);
            }
            case CENTER, FIRST, EITHER -> {}
        }
    }

    /// The index of a cell in a grid of that size, counting along x first.
    private Register linearize(Register cell, Register size) {
        Register index = emit.extract(cell, 2);
        for (int axis = 1; axis >= 0; axis--) {
            Register skipped = binary(emit, MULTIPLY, index, emit.extract(size, axis));
            index = binary(emit, ADD, skipped, emit.extract(cell, axis));
        }
        return index;
    }

    private static ScalarType passedAs(ScalarType scalar) {
        return scalar == F16 ? F32 : scalar;
    }
}
