package bundlescope.wgsl.spirv;

import bundlescope.wgsl.Program;
import bundlescope.wgsl.reflect.BuiltinValue;
import bundlescope.wgsl.spirv.binary.ExecutionMode;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.emit.Discards;
import bundlescope.wgsl.spirv.emit.Emitter;
import bundlescope.wgsl.spirv.emit.ModuleScope;
import bundlescope.wgsl.spirv.emit.Operand;
import bundlescope.wgsl.spirv.emit.Register;
import bundlescope.wgsl.tree.Local;
import bundlescope.wgsl.tree.UserFunction;
import bundlescope.wgsl.types.Io;
import bundlescope.wgsl.types.StructType;
import bundlescope.wgsl.types.VoidType;
import java.util.List;

/// Writes the function that Vulkan starts. It sets up memory, calls the WGSL entry point with the stage's inputs, and
/// hands the result to the stage's outputs.
final class EntryPointWriter {
    private final Program program;
    private final SpirvOptions options;
    private final Globals globals;
    private final Functions functions;
    private final int id;
    private final Emitter emit;
    private final StageInterface io;

    EntryPointWriter(Program program, SpirvOptions options, ModuleScope scope, Globals globals, Functions functions) {
        this.program = program;
        this.options = options;
        this.globals = globals;
        this.functions = functions;
        this.id = scope.module().newId();
        this.emit = new Emitter(scope, id, VoidType.VOID);
        this.io = new StageInterface(emit, program);
    }

    /// Writes it and all that it calls, and returns its id.
    int write() {
        globals.initializePrivate(emit);
        switch (program.entryPoint().stage()) {
            case VERTEX -> {
                if (options.pointSize()) {
                    io.writePointSize();
                }
            }
            case FRAGMENT -> emit.module().mode(ExecutionMode.ORIGIN_UPPER_LEFT);
            case COMPUTE -> beginWorkgroup();
        }

        UserFunction main = program.main();
        List<Operand> inputs = main.parameters().stream().map(this::input).toList();
        output(functions.call(emit, main, inputs), main.resultIo());
        Discards.killIfDiscarded(emit);
        emit.code().end(Op.RETURN);
        emit.code().finish();

        functions.finish();
        emit.footprint().addArrayScalars(emit.scope().tableScalars());
        return id;
    }

    private void beginWorkgroup() {
        List<Long> size = program.workgroupSize();
        emit.module()
                .mode(
                        ExecutionMode.LOCAL_SIZE,
                        size.stream().mapToInt(Long::intValue).toArray());
        long invocations = size.get(0) * size.get(1) * size.get(2);
        globals.zeroWorkgroup(emit, () -> io.read(BuiltinValue.LOCAL_INVOCATION_INDEX), invocations);
    }

    private Operand input(Local parameter) {
        if (parameter.type() instanceof StructType struct) {
            return emit.construct(
                    struct,
                    struct.members().stream()
                            .map(member -> io.read(member.type(), member.io()))
                            .toList());
        }
        return io.read(parameter.type(), parameter.io());
    }

    private void output(Register result, Io attributes) {
        if (result.type() instanceof StructType struct) {
            for (int i = 0; i < struct.members().size(); i++) {
                io.write(emit.extract(result, i), struct.members().get(i).io());
            }
        } else if (attributes.isPresent()) {
            io.write(result, attributes);
        }
    }
}
