package bundlescope.debugger.problem;

import bundlescope.debugger.trace.BundleCall;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.scene.Step;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Rewrite;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Invocation;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.encoder.DrawRule;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Sets the state that a draw lacks because a bundle neither inherits state nor leaves any: it repeats the call that
/// the author must have counted on.
final class StateFix {
    /// @param key the argument that says which of several slots is set, and the value of the error that does too
    private record Setter(String method, @Nullable String key) {}

    private static final Map<Rule, Setter> SETTERS = Map.of(
            DrawRule.PIPELINE_NOT_SET, new Setter("setPipeline", null),
            DrawRule.GROUP_NOT_SET, new Setter("setBindGroup", "index"),
            DrawRule.VERTEX_BUFFER_NOT_SET, new Setter("setVertexBuffer", "slot"),
            DrawRule.INDEX_BUFFER_NOT_SET, new Setter("setIndexBuffer", null),
            DrawRule.IMMEDIATES_NOT_SET, new Setter("setImmediates", null));

    private final Trace trace;
    private final Diagnostic error;
    private final Setter setter;
    private final Outline outline;

    private StateFix(Trace trace, Diagnostic error, Setter setter) {
        this.trace = trace;
        this.error = error;
        this.setter = setter;
        outline = Outline.of(trace.scene());
    }

    static Optional<QuickFix> propose(Trace trace, Diagnostic error) {
        Setter setter = SETTERS.get(error.rule());
        return setter == null
                ? Optional.empty()
                : trace.callOf(error.cause()).flatMap(new StateFix(trace, error, setter)::before);
    }

    private Optional<QuickFix> before(Step.Call draw) {
        return setOnPass(draw)
                .or(() -> setInEarlierBundle(draw))
                .map(source -> inserting("Set the cleared state again", source, draw))
                .or(() -> setOnRunningPass()
                        .map(source -> inserting("Set the pass's state in the bundle", source, draw)));
    }

    private QuickFix inserting(String title, JsonObject source, Step.Call draw) {
        JsonObject step = source.with("call", draw.receiver() + "." + setter.method())
                .without("note")
                .without("expect");
        return new QuickFix(
                title,
                new Rewrite(trace.scene())
                        .insertSelected(draw.at(), List.of(step))
                        .apply());
    }

    /// The last such call on the same encoder before a step, if it is sure to have run.
    private Optional<JsonObject> setOnPass(Step.Call later) {
        return outline.resolve(later.receiver(), later.at()).stream()
                .flatMap(encoder -> encoder.calls().stream())
                .takeWhile(call -> !call.at().equals(later.at()))
                .filter(call -> !call.off() && sets(call.method(), call::json))
                .reduce((_, last) -> last)
                .filter(call -> later.at().startsWith(call.at().parent()))
                .map(Step.Call::json);
    }

    /// The last such call in the last bundle that the draw's pass ran before it.
    private Optional<JsonObject> setInEarlierBundle(Step.Call draw) {
        Pointer pass =
                outline.resolve(draw.receiver(), draw.at()).map(Definition::at).orElse(Pointer.ROOT);
        return trace.bundles().stream()
                .flatMap(bundle -> bundle.executions().stream())
                .map(TracedBundle.Execution::call)
                .filter(call -> call.origin() < error.cause()
                        && trace.pointerOf(call.pass()).equals(pass))
                .max(Comparator.comparingInt(BundleCall::origin))
                .flatMap(call -> call.bundles().getLast().calls().reversed().stream()
                        .filter(recorded -> sets(recorded.step().method(), recorded::arguments))
                        .findFirst())
                .map(Invocation::arguments);
    }

    /// For a draw in a bundle, the last such call on the pass that first runs the bundle.
    private Optional<JsonObject> setOnRunningPass() {
        return trace.bundles().stream()
                .filter(bundle -> bundle.origin() == error.origin())
                .flatMap(bundle -> bundle.executions().stream())
                .findFirst()
                .flatMap(execution -> trace.callOf(execution.call().origin()))
                .flatMap(this::setOnPass);
    }

    private boolean sets(String method, Supplier<JsonObject> step) {
        return method.equals(setter.method())
                && (setter.key() == null
                        || (error.values().get(setter.key()) instanceof Number slot
                                && step.get().number(setter.key(), -1) == slot.doubleValue()));
    }
}
