package bundlescope.wgsl.check;

import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.analysis.Effects;
import bundlescope.wgsl.reflect.Binding;
import bundlescope.wgsl.reflect.BuiltinValue;
import bundlescope.wgsl.reflect.EntryPoint;
import bundlescope.wgsl.reflect.Sampling;
import bundlescope.wgsl.reflect.Stage;
import bundlescope.wgsl.source.Budget;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.syntax.DeclNode;
import bundlescope.wgsl.tree.Local;
import bundlescope.wgsl.tree.Named;
import bundlescope.wgsl.tree.UserFunction;
import bundlescope.wgsl.tree.Variable;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.TextureType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.VoidType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// Holds an entry point to the rules of its stage, and describes its interface.
final class EntryPointChecker {
    private final DeclNode.Fn node;
    private final UserFunction function;
    private final Stage stage;
    private final Effects effects;

    EntryPointChecker(DeclNode.Fn node, UserFunction function, Stage stage, Effects effects) {
        this.node = node;
        this.function = function;
        this.stage = stage;
        this.effects = effects;
    }

    /// @param variables those of the module that it statically uses
    EntryPoint check(List<Variable> variables, Budget budget) {
        StageInterface inputs = inputs();
        StageInterface outputs = outputs();
        budget.spend(inputs.varyings().size() + (long) outputs.varyings().size(), node.span());
        effects.requireStage(stage, function.name());
        variables.forEach(this::requireStage);
        Map<Named, Binding> bindings = bindings(variables);
        List<Sampling> samplings = effects.samplings().stream()
                .map(pair -> new Sampling(
                        requireNonNull(bindings.get(pair.texture())), requireNonNull(bindings.get(pair.sampler()))))
                .toList();
        Type immediate = immediate(variables);
        return new EntryPoint(
                function.name(),
                stage,
                List.copyOf(bindings.values()),
                samplings,
                inputs.varyings(),
                outputs.varyings(),
                inputs.builtins(),
                outputs.builtins(),
                Math.clamp(Type.roundUp(immediate.size(), Integer.BYTES), 0, Integer.MAX_VALUE),
                Resources.dataWords(immediate, 0));
    }

    private StageInterface inputs() {
        var inputs = new StageInterface(stage, true);
        for (int i = 0; i < function.parameters().size(); i++) {
            Local parameter = function.parameters().get(i);
            inputs.add(
                    parameter.name(),
                    parameter.type(),
                    parameter.io(),
                    node.parameters().get(i).span());
        }
        return inputs;
    }

    private StageInterface outputs() {
        var outputs = new StageInterface(stage, false);
        if (node.result() != null) {
            outputs.add(
                    "result",
                    function.result(),
                    function.resultIo(),
                    node.result().span());
        }
        if (stage == Stage.VERTEX && !outputs.builtins().contains(BuiltinValue.POSITION)) {
            throw new CompileError(node.span(), "a vertex shader must return @builtin(position)");
        }
        return outputs;
    }

    private void requireStage(Variable variable) {
        if (variable.space() == AddressSpace.WORKGROUP && stage != Stage.COMPUTE) {
            throw misplaced(variable, "a workgroup variable");
        }
        boolean writable = variable.store() instanceof TextureType.Storage texture
                ? texture.access().canWrite()
                : variable.space() == AddressSpace.STORAGE
                        && variable.reference().access().canWrite();
        if (writable && stage == Stage.VERTEX) {
            throw misplaced(variable, "a writable storage resource");
        }
    }

    private CompileError misplaced(Variable variable, String kind) {
        return new CompileError(
                variable.span(),
                "the " + Words.of(stage) + " shader '" + function.name() + "' cannot use '" + variable.name() + "', "
                        + kind);
    }

    private Map<Named, Binding> bindings(List<Variable> variables) {
        Map<Named, Binding> bindings = new LinkedHashMap<>();
        Map<Variable.Slot, Variable> taken = new HashMap<>();
        for (Variable variable : variables) {
            if (variable.slot() instanceof Variable.Slot slot) {
                if (taken.put(slot, variable) instanceof Variable other) {
                    throw usesBoth(
                            other,
                            variable,
                            "which share @group(" + slot.group() + ") @binding(" + slot.binding() + ")");
                }
                bindings.put(
                        variable,
                        new Binding(
                                variable.name(),
                                slot.group(),
                                slot.binding(),
                                Resources.of(variable.reference(), effects.viewedBytes(variable))));
            }
        }
        return bindings;
    }

    /// The type of the one immediate variable, or void.
    private Type immediate(List<Variable> variables) {
        List<Variable> immediates = variables.stream()
                .filter(variable -> variable.space() == AddressSpace.IMMEDIATE)
                .toList();
        if (immediates.size() > 1) {
            throw usesBoth(immediates.get(0), immediates.get(1), "but may have only one immediate variable");
        }
        return immediates.isEmpty() ? VoidType.VOID : immediates.getFirst().store();
    }

    private CompileError usesBoth(Variable first, Variable second, String fault) {
        return new CompileError(
                second.span(),
                "'" + function.name() + "' uses both '" + first.name() + "' and '" + second.name() + "', " + fault);
    }
}
