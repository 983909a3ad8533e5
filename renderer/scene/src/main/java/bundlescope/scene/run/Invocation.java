package bundlescope.scene.run;

import bundlescope.scene.Evaluation;
import bundlescope.scene.Step;
import bundlescope.scene.compile.Program;
import bundlescope.scene.json.JsonObject;
import bundlescope.webgpu.diagnostic.Diagnostic;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// One execution of a call, as a [StepObserver] sees it. It may be kept, to ask later what the call would do then.
public final class Invocation {
    private final Run run;
    private final Program.Site site;
    private final int origin;
    private final Map<String, Double> globals;
    private final @Nullable Object receiver;
    private final @Nullable Object namedBefore;
    private @Nullable Object result;
    private List<Diagnostic> errors = List.of();

    Invocation(
            Run run,
            Program.Site site,
            int origin,
            Map<String, Double> globals,
            @Nullable Object receiver,
            @Nullable Object namedBefore) {
        this.run = run;
        this.site = site;
        this.origin = origin;
        this.globals = globals;
        this.receiver = receiver;
        this.namedBefore = namedBefore;
    }

    /// The number that the device keeps with whatever this call records, makes or breaks. It rises by 1 with each call.
    public int origin() {
        return origin;
    }

    public Step.Call step() {
        return (Step.Call) site.step();
    }

    public Address address() {
        return run.addressOf(origin).orElseThrow();
    }

    /// The `webgpu` object that it is called on (a `Canvas` for `context`), or null if the id names none.
    public @Nullable Object receiver() {
        return receiver;
    }

    /// The object that it made and gave to its id; null before the call, and if it threw or has no id.
    public @Nullable Object result() {
        return result;
    }

    /// The object that its id named until then; null if none, or if it has no id.
    public @Nullable Object namedBefore() {
        return namedBefore;
    }

    /// The errors that surfaced at it.
    public List<Diagnostic> errors() {
        return errors;
    }

    /// The value that each param, variable and loop variable had.
    public Map<String, Double> names() {
        return withLoops(globals);
    }

    /// The params, the frame and the size as they are now, with the loop variables as they were.
    public Map<String, Double> namesNow() {
        return withLoops(run.names());
    }

    /// The step with the values that it was called with: see [Evaluation#of].
    public JsonObject arguments() {
        return Evaluation.of(step(), names());
    }

    /// The step with the values that it would be called with now.
    public JsonObject argumentsNow() {
        return Evaluation.of(step(), namesNow());
    }

    void returned(@Nullable Object made) {
        result = made;
    }

    void raised(Diagnostic error) {
        errors = Stream.concat(errors.stream(), Stream.of(error)).toList();
    }

    private Map<String, Double> withLoops(Map<String, Double> outer) {
        if (site.loops().isEmpty()) {
            return outer;
        }
        Map<String, Double> names = new LinkedHashMap<>(outer);
        List<Integer> turns = address().turns();
        for (int depth = 0; depth < turns.size(); depth++) {
            names.put(site.loops().get(depth), turns.get(depth).doubleValue());
        }
        return names;
    }
}
