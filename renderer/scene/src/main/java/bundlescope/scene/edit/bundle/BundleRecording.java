package bundlescope.scene.edit.bundle;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Formats;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Places;
import bundlescope.scene.edit.Renaming;
import bundlescope.scene.edit.Rewrite;
import bundlescope.scene.edit.StepEdits;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/// "Record as bundle": moves commands of a render pass into a bundle that is recorded once, and executes it there.
///
/// The bundle takes its formats from the pass and starts by setting the state that its draws relied on. After it, the
/// pass sets again what later draws rely on. The recording goes to the end of `setup`, or before a pass that is itself
/// in `setup`, so every argument must come out there as it does in the pass; one that may not declines the edit.
public final class BundleRecording {
    private final Outline outline;
    private final Scene scene;
    private final Commands pass;
    private final Changes changes;
    private final Rewrite rewrite;
    private final Pointer recordingPlace;
    private final Set<Pointer> leaving = new HashSet<>();
    private final Set<String> newIds = new HashSet<>();

    private BundleRecording(Outline outline, Definition pass) {
        this.outline = outline;
        scene = outline.scene();
        this.pass = new Commands(scene, pass);
        changes = new Changes(outline);
        rewrite = new Rewrite(scene);
        recordingPlace = Places.inFrame(pass.at()) ? Places.endOf(scene, Scene.SETUP) : pass.at();
    }

    /// Records the selected steps. The step that begins a pass stands for all its commands.
    ///
    /// @return the new scene, with each new `executeBundles` selected
    /// @throws EditDeclined if no draw of a pass is selected, or if freezing could change the picture
    public static Edit record(Outline outline, Collection<Pointer> selected) {
        List<Step> steps = StepEdits.stepsOf(outline, selected);
        List<Definition> passes = Steps.activeCalls(steps)
                .filter(Slot::isDraw)
                .flatMap(draw -> outline.resolve(draw.receiver(), draw.at()).stream())
                .filter(encoder -> encoder.type() == ObjectType.RENDER_PASS_ENCODER)
                .distinct()
                .limit(2)
                .toList();
        if (passes.size() != 1) {
            throw new EditDeclined(
                    passes.isEmpty()
                            ? "Select commands of a render pass, with at least one draw among them."
                            : "Select commands of one pass at a time.",
                    steps.getFirst().at());
        }
        return new BundleRecording(outline, passes.getFirst()).record(steps);
    }

    private Edit record(List<Step> selected) {
        Definition encoder = pass.encoder();
        Formats formats = Formats.of(outline, encoder)
                .orElseThrow(() -> new EditDeclined(
                        "The formats of this pass's attachments are not the same in every run of it, or are unknown.",
                        encoder.at()));
        List<List<Step>> runs = Runs.of(pass, selected).stream()
                .filter(run -> encoder.isOpenAt(run.getFirst().at()))
                .toList();
        if (runs.isEmpty()) {
            throw new EditDeclined("None of these draws lies inside the pass.", encoder.at());
        }
        runs.forEach(run -> Steps.within(run).map(Step::at).forEach(leaving::add));
        String recorder = freshId("recorder");
        runs.forEach(run -> record(run, formats.bundleEncoder(recorder), recorder));
        return rewrite.apply();
    }

    private void record(List<Step> run, JsonObject begin, String recorder) {
        Pointer first = run.getFirst().at();
        Pointer after = Places.after(run.getLast().at());
        Commands.Setters inherited = pass.stateAt(first, unneededBy(run));
        Stream.of(
                        Dependency.ofHead(Step.of(begin, pass.encoder().at())),
                        Dependency.of(inherited.steps(), inherited::has),
                        Dependency.of(run, pass::owns))
                .flatMap(List::stream)
                .forEach(this::requireFreezable);

        String bundle = freshId("bundle");
        var recording = new ArrayList<Json>(List.of(begin));
        recording.addAll(inherited.on(recorder));
        recording.addAll(Steps.mapCalls(run, call -> Steps.on(recorder, call)));
        recording.add(Steps.call(recorder, "finish").with("id", bundle).with("label", bundle));
        rewrite.insert(recordingPlace, guarded(recording, first));

        String receiver = pass.among(run).findFirst().orElseThrow().receiver();
        run.forEach(step -> rewrite.remove(step.at()));
        rewrite.insertSelected(
                first, List.of(Steps.call(receiver, "executeBundles").with("bundles", JsonArray.of(Json.of(bundle)))));
        pass.nextDraw(after, leaving::contains)
                .ifPresent(setAnew -> rewrite.insert(first, restoration(after, setAnew, receiver)));
    }

    private Set<Slot> unneededBy(List<Step> run) {
        Set<Slot> slots = pass.setBeforeDrawing(run);
        if (pass.among(run).noneMatch(call -> call.method().startsWith("drawIndexed"))) {
            slots.add(Slot.INDEX_BUFFER);
        }
        return slots;
    }

    /// The steps that bring back, after `executeBundles`, the state that the pass had at `place`.
    private List<Json> restoration(Pointer place, Set<Slot> setAnew, String receiver) {
        Commands.Setters state = pass.stateAt(place, setAnew);
        for (Dependency used : Dependency.of(state.steps(), state::has)) {
            if (used.isObject()
                    && changes.assignment(used.name(), Changes.between(used.at(), place))
                            .isPresent()) {
                throw used.decline("which names another object by the time it would have to be set again.");
            }
        }
        return state.on(receiver);
    }

    /// Puts the recording under the same conditions as the commands, as what it uses may exist only then.
    private List<Json> guarded(List<Json> recording, Pointer commands) {
        List<Json> steps = recording;
        for (Step.Block block : Places.blocksAround(scene, commands).reversed()) {
            if (block instanceof Step.Branch branch
                    && !recordingPlace.startsWith(block.at())
                    && changes.isSteady(block)) {
                boolean otherwise = commands.startsWith(block.at().child("else"));
                Json test = otherwise ? negated(branch.test()) : branch.test();
                steps = List.of(JsonObject.EMPTY.with("if", test).with("do", JsonArray.of(steps)));
            }
        }
        return steps;
    }

    static Json negated(Json test) {
        String text = Objects.requireNonNullElseGet(test.asText(), test::toString);
        return Json.of(text.matches("\\w+") ? "!" + text : "!(" + text + ")");
    }

    private void requireFreezable(Dependency used) {
        String name = used.name();
        boolean inFrame = Places.inFrame(used.at());
        if (used.isObject()) {
            if (changes.assignment(name, at -> !Places.isBefore(at, recordingPlace) && Places.inFrame(at) == inFrame)
                    .isPresent()) {
                throw used.decline("which is given a new object " + (inFrame ? "in the frame" : "later in setup")
                        + ". A bundle would keep the one that it was recorded with.");
            }
        } else if (Changes.followsFrame(name) && inFrame) {
            throw used.decline("which changes with every frame. A bundle would freeze it: pass the value in a buffer.");
        } else if (changes.followsResize(name)) {
            throw used.decline("which changes when this scene resizes its canvas. A bundle would freeze it.");
        } else if (changes.isLoopVariable(name) && !loopsAroundRecording().contains(name)) {
            throw used.decline("which a repeat around it counts. A bundle would freeze it: select the whole repeat,"
                    + " and take any pass-only call out of it.");
        }
    }

    private List<String> loopsAroundRecording() {
        return Places.blocksAround(scene, recordingPlace).stream()
                .flatMap(block -> block instanceof Step.Repeat loop ? Stream.of(loop.variable()) : Stream.empty())
                .toList();
    }

    private String freshId(String base) {
        String id = Renaming.fresh(base, name -> outline.isTaken(name) || newIds.contains(name));
        newIds.add(id);
        return id;
    }
}
