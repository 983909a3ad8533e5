package bundlescope.debugger.trace;

import bundlescope.debugger.text.CommandText;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.compile.Program;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Address;
import bundlescope.scene.run.Run;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/// What one run did. [Tracer] makes it, and it does not change afterwards.
///
/// Each call has an *origin*, a number that rises from call to call, so origins also give the order of events.
public final class Trace {
    /// A render pass that was submitted.
    public record Pass(int frame, Command.RenderPass command) {}

    /// What a run depends on beside its scene.
    record Conditions(Adapter adapter, Map<Integer, Map<String, Double>> paramChanges) {}

    private final Run run;
    private final Conditions conditions;
    private final CallLog calls;
    private final QueueLog queue;
    private final List<RunError> errors;
    private final int frames;
    private final boolean whole;

    Trace(
            Run run,
            Conditions conditions,
            CallLog calls,
            QueueLog queue,
            List<RunError> errors,
            int frames,
            boolean whole) {
        this.run = run;
        this.conditions = conditions;
        this.calls = calls;
        this.queue = queue;
        this.errors = List.copyOf(errors);
        this.frames = frames;
        this.whole = whole;
    }

    public Program program() {
        return run.program();
    }

    /// Traces another scene for as many frames, with the same features, limits and params.
    ///
    /// @throws SceneException if it cannot be run
    public Trace ofEdited(Scene edited, BooleanSupplier cancelled) {
        return Tracer.trace(
                Program.compile(edited), conditions.adapter(), frames, conditions.paramChanges(), cancelled);
    }

    public Scene scene() {
        return run.program().scene();
    }

    /// How many frames it covers, after setup.
    public int frames() {
        return frames;
    }

    /// False if a limit ended it early. A scene that plays for ever is whole with the frames that `check` runs.
    public boolean isWhole() {
        return whole;
    }

    public List<RunError> errors() {
        return errors;
    }

    /// In the order in which they were finished.
    public List<TracedBundle> bundles() {
        return Collections.unmodifiableList(calls.bundles);
    }

    public TracedBundle traced(GpuRenderBundle bundle) {
        return calls.traced(bundle);
    }

    /// Whether the commands of the call reached the queue.
    public boolean wasSubmitted(BundleCall call) {
        return queue.submittedCalls.contains(call.origin());
    }

    /// Every read and write on the GPU, in the order in which the queue ran them.
    public List<Operation> work() {
        return Collections.unmodifiableList(queue.work);
    }

    public List<Pass> passes() {
        return Collections.unmodifiableList(queue.passes);
    }

    public List<Upload> uploads() {
        return Collections.unmodifiableList(queue.uploads);
    }

    /// Each buffer and texture that was read, written or destroyed, in the order in which that first happened.
    public Map<GpuObject, History> histories() {
        return Collections.unmodifiableMap(queue.histories);
    }

    public History history(GpuObject resource) {
        return Objects.requireNonNullElseGet(queue.histories.get(resource), History::new);
    }

    /// The step that took the object's id for another, if one did.
    public Optional<Replacement> replacementOf(GpuObject object) {
        return Optional.ofNullable(calls.replacements.get(object));
    }

    /// The id that the object was given, an indexed one as `sprite[3]`.
    public Optional<String> idOf(GpuObject object) {
        return calls.idOf(object);
    }

    /// The object's label in quotes, or else its id, or else its kind.
    public String nameOf(GpuObject object) {
        return idOf(object).filter(_ -> object.label().isEmpty()).orElseGet(() -> CommandText.labelOf(object));
    }

    /// Its id, and its label where that says more: `chunk[3] "terrain"`.
    public String titleOf(GpuObject object) {
        return idOf(object)
                .map(id -> object.label().isEmpty() || object.label().equals(id)
                        ? id
                        : id + " " + CommandText.labelOf(object))
                .orElseGet(() -> CommandText.labelOf(object));
    }

    /// Its kind and name, as a sentence has them: `buffer "camera"`.
    public String describe(GpuObject object) {
        String kind = object.objectName().kind();
        String name = nameOf(object);
        return name.equals(kind) && idOf(object).isEmpty() ? "a " + kind : kind + " " + name;
    }

    /// The step of an origin, as it is written.
    public Optional<Step.Call> callOf(int origin) {
        return scene().step(pointerOf(origin))
                .filter(Step.Call.class::isInstance)
                .map(Step.Call.class::cast);
    }

    public Pointer pointerOf(int origin) {
        return run.pointerOf(origin);
    }

    /// The frame, step and loop turns of an origin; the root of the scene for one that no step had.
    public Address addressOf(int origin) {
        return run.addressOf(origin).orElseGet(() -> new Address(-1, Pointer.ROOT, List.of()));
    }
}
