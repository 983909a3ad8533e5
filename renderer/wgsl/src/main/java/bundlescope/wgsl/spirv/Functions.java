package bundlescope.wgsl.spirv;

import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.binary.Words;
import bundlescope.wgsl.spirv.emit.Emitter;
import bundlescope.wgsl.spirv.emit.ModuleScope;
import bundlescope.wgsl.spirv.emit.Operand;
import bundlescope.wgsl.spirv.emit.Register;
import bundlescope.wgsl.tree.UserFunction;
import bundlescope.wgsl.types.VoidType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/// Writes the functions that are called, each once for every way in which it is given memory.
///
/// SPIR-V cannot pass a pointer into a variable, nor one to a buffer. So a function is specialized by the variable and
/// the path of each pointer, texture and sampler among its arguments, and is passed only the indices along the path.
/// Bodies are written from a queue, so a long chain of calls takes no stack.
final class Functions {
    /// @param shapes the arguments with their registers blanked
    private record Signature(UserFunction function, List<Operand> shapes) {}

    private record Instance(int id, Signature signature, Emitter emit) {}

    /// @param nesting the selections and loops around the call
    private record CallSite(Emitter caller, int nesting, Instance callee) {}

    private final ModuleScope scope;
    private final Globals globals;
    private final List<UserFunction> calleesFirst;
    private final Map<Signature, Instance> instances = new HashMap<>();
    private final Queue<Instance> unwritten = new ArrayDeque<>();
    private final Map<UserFunction, List<CallSite>> callsOf = new HashMap<>();

    Functions(ModuleScope scope, Globals globals, List<UserFunction> calleesFirst) {
        this.scope = scope;
        this.globals = globals;
        this.calleesFirst = calleesFirst;
    }

    Register call(Emitter emit, UserFunction function, List<Operand> arguments) {
        List<Register> passed = new ArrayList<>();
        List<Operand> shapes = new ArrayList<>();
        for (Operand argument : arguments) {
            shapes.add(argument.mapRegisters(register -> {
                passed.add(register);
                return new Register(0, register.type());
            }));
        }
        Instance callee = instances.computeIfAbsent(new Signature(function, shapes), this::enqueue);
        callsOf.computeIfAbsent(function, _ -> new ArrayList<>())
                .add(new CallSite(emit, emit.code().depth(), callee));
        passed.forEach(register -> emit.charge(register.type()));
        return emit.raw(Op.FUNCTION_CALL, function.result(), Words.join(new int[] {callee.id()}, Register.ids(passed)));
    }

    /// Writes the body of everything that has been called, and checks what inlining it all would come to.
    void finish() {
        while (!unwritten.isEmpty()) {
            write(unwritten.remove());
        }
        for (UserFunction function : calleesFirst) {
            for (CallSite call : callsOf.getOrDefault(function, List.of())) {
                call.caller().footprint().inline(call.callee().emit().footprint(), call.nesting());
            }
        }
    }

    private Instance enqueue(Signature signature) {
        int id = scope.module().newId();
        Instance instance = new Instance(
                id, signature, new Emitter(scope, id, signature.function().result()));
        unwritten.add(instance);
        return instance;
    }

    private void write(Instance instance) {
        Emitter emit = instance.emit();
        UserFunction function = instance.signature().function();
        ExpressionWriter expressions = new ExpressionWriter(emit, globals, this);
        for (int i = 0; i < function.parameters().size(); i++) {
            Operand parameter = instance.signature()
                    .shapes()
                    .get(i)
                    .mapRegisters(blank ->
                            new Register(emit.code().parameter(emit.types().of(blank.type())), blank.type()));
            expressions.bind(function.parameters().get(i), parameter);
        }
        new StatementWriter(emit, expressions).block(function.body());
        if (emit.code().isOpen()) {
            emit.code().end(function.result() == VoidType.VOID ? Op.RETURN : Op.UNREACHABLE);
        }
        emit.code().finish();
    }
}
