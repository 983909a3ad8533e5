package bundlescope.scene.edit.bundle;

import bundlescope.scene.Id;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.Uses;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Formats;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Places;
import bundlescope.scene.edit.Rewrite;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/// "Inline bundle": writes the commands of the bundles that an `executeBundles` runs into the pass, in its place.
///
/// A recording that nothing else executes is removed. Where state could now reach a draw that the bundle's isolation
/// kept it from, `executeBundles([])` goes in between, so that a faulty scene stays as faulty as it was.
public final class BundleInlining {
    private final Outline outline;
    private final Scene scene;
    private final Step.Call execute;
    private final Commands pass;
    private final Changes changes;
    private final Map<Pointer, Recording> inlined = new LinkedHashMap<>();

    /// The slots that may be set at the point that the inlining has reached.
    private final Set<Slot> leftOver = new HashSet<>();

    private BundleInlining(Outline outline, Step.Call execute, Definition pass) {
        this.outline = outline;
        scene = outline.scene();
        this.execute = execute;
        this.pass = new Commands(scene, pass);
        changes = new Changes(outline);
    }

    /// Inlines what one step executes.
    ///
    /// @param at an `executeBundles`, or the first or last step of a recording that one such call executes
    /// @return the new scene, with the inlined commands selected
    /// @throws EditDeclined if the commands could draw another picture in the pass
    public static Edit inline(Outline outline, Pointer at) {
        Step.Call execute = executionFor(outline, at);
        Definition pass = outline.resolve(execute.receiver(), execute.at())
                .filter(found -> found.type() == ObjectType.RENDER_PASS_ENCODER && found.isOpenAt(execute.at()))
                .orElseThrow(() -> new EditDeclined("This executeBundles is not in a render pass.", execute.at()));
        if (execute.off() || execute.json().array("bundles").size() == 0) {
            throw new EditDeclined("This executeBundles runs no bundle.", execute.at());
        }
        return new BundleInlining(outline, execute, pass).inline();
    }

    private static Step.Call executionFor(Outline outline, Pointer at) {
        if (outline.scene().step(at).orElse(null) instanceof Step.Call call
                && call.method().equals("executeBundles")) {
            return call;
        }
        Definition bundle = outline.definedAt(at)
                .flatMap(made -> made.groupEnd().flatMap(outline::definedAt).or(() -> Optional.of(made)))
                .filter(made -> made.type() == ObjectType.RENDER_BUNDLE)
                .orElseThrow(() -> new EditDeclined("Select an executeBundles, or a bundle.", at));
        List<Step.Call> executions = executionsOf(bundle, outline.scene());
        if (executions.size() != 1) {
            throw new EditDeclined(
                    executions.isEmpty()
                            ? "No pass executes this bundle."
                            : "Several steps execute this bundle. Select the executeBundles to inline.",
                    at);
        }
        return executions.getFirst();
    }

    private static List<Step.Call> executionsOf(Definition bundle, Scene scene) {
        String name = Id.nameIn(bundle.id());
        return scene.allSteps()
                .<Step.Call>mapMulti((step, found) -> {
                    if (step instanceof Step.Call call
                            && call.method().equals("executeBundles")
                            && Uses.of(call).ids().stream()
                                    .anyMatch(use -> use.id().name().equals(name))) {
                        found.accept(call);
                    }
                })
                .toList();
    }

    private Edit inline() {
        leftOver.addAll(pass.slotsSetBy(stateBefore()));
        List<Json> steps = inlineItems(
                Step.listOf(execute.json().get("bundles"), execute.at().child("bundles")));
        pass.nextDraw(Places.after(execute.at()), _ -> false).ifPresent(setAnew -> isolate(setAnew, steps));
        var rewrite = new Rewrite(scene).remove(execute.at()).insertSelected(execute.at(), steps);
        inlined.values().forEach(recording -> removeIfUnused(recording, rewrite));
        return rewrite.apply();
    }

    private List<Step> stateBefore() {
        try {
            return pass.stateAt(execute.at(), Set.of()).steps();
        } catch (EditDeclined _) {
            // A loop carries state round to here, so any of the pass's may be set.
            return List.copyOf(pass.encoder().calls());
        }
    }

    private List<Json> inlineItems(List<Step> items) {
        var steps = new ArrayList<Json>();
        for (Step item : items) {
            if (item instanceof Step.Block block) {
                steps.add(inlineBlock(block));
            } else if (item.json() instanceof JsonString(String id)) {
                Recording recording = recordingOf(id, item.at());
                isolate(recording.commands().setBeforeDrawing(recording.body()), steps);
                leftOver.addAll(recording.commands().slotsSetBy(recording.body()));
                steps.addAll(recording.on(execute.receiver()));
            } else {
                throw new EditDeclined("This item of the list is not the id of a bundle.", item.at());
            }
        }
        return steps;
    }

    private JsonObject inlineBlock(Step.Block block) {
        Set<Slot> before = Set.copyOf(leftOver);
        JsonObject result = block.json().with("do", JsonArray.of(inlineItems(block.body())));
        leftOver.addAll(before);
        if (block instanceof Step.Branch branch && !branch.otherwise().isEmpty()) {
            result = result.with("else", JsonArray.of(inlineItems(branch.otherwise())));
            leftOver.addAll(before);
        }
        return result;
    }

    private Recording recordingOf(String id, Pointer use) {
        Recording recording = Recording.of(outline, id, use);
        boolean fits = Formats.of(outline, pass.encoder())
                .flatMap(formats -> Formats.of(outline, recording.bundle()).map(own -> own.runsIn(formats)))
                .orElse(true);
        if (!fits) {
            throw new EditDeclined(
                    id + " does not fit this pass's formats, and inlining would hide that error.",
                    recording.commands().encoder().at());
        }
        recording.requireSameAt(use, id, scene, changes);
        inlined.put(recording.bundle().at(), recording);
        return recording;
    }

    private void isolate(Set<Slot> setAnew, List<Json> steps) {
        if (!setAnew.containsAll(leftOver)) {
            steps.add(Steps.call(execute.receiver(), "executeBundles")
                    .with("bundles", JsonArray.EMPTY)
                    .with("note", "Clears the state, as the bundle did"));
            leftOver.clear();
        }
    }

    private void removeIfUnused(Recording recording, Rewrite rewrite) {
        if (executionsOf(recording.bundle(), scene).size() > 1) {
            return;
        }
        Definition encoder = recording.commands().encoder();
        Set<Pointer> gone = new HashSet<>(Set.of(encoder.at()));
        encoder.calls().forEach(call -> gone.add(call.at()));
        recording.bundle().calls().forEach(call -> gone.add(call.at()));
        List<Step.Block> innermostFirst = gone.stream()
                .map(Pointer::parent)
                .distinct()
                .flatMap(list -> Places.blocksAround(scene, list.child(0)).stream())
                .sorted(Comparator.comparingInt(block -> -block.at().depth()))
                .toList();
        for (Step.Block block : innermostFirst) {
            if (block.children().stream().allMatch(child -> gone.contains(child.at()))) {
                gone.add(block.at());
            }
        }
        gone.forEach(rewrite::remove);
    }
}
