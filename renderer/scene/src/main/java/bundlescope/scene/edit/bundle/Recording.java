package bundlescope.scene.edit.bundle;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Places;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// The steps that record one bundle, and the checks that they mean the same where the bundle is executed.
///
/// @param body the steps between the encoder's creation and its `finish`
record Recording(Definition bundle, Commands commands, List<Step> body) {
    /// The one recording that `id` can name at `use`.
    static Recording of(Outline outline, String id, Pointer use) {
        List<Definition> candidates = outline.candidates(id, use);
        if (candidates.size() > 1) {
            throw new EditDeclined(
                    id + " is recorded in more than one place, so what it draws depends on the run.",
                    candidates.getLast().at());
        }
        Definition bundle = candidates.stream()
                .filter(found -> found.type() == ObjectType.RENDER_BUNDLE)
                .findFirst()
                .orElseThrow(() -> new EditDeclined("No step records a bundle named " + id + ".", use));
        var commands = bundle.receiver()
                .filter(encoder ->
                        encoder.groupEnd().filter(bundle.at()::equals).isPresent())
                .map(encoder -> new Commands(outline.scene(), encoder))
                .orElseThrow(() -> new EditDeclined(
                        "The recording of " + id + " does not begin and finish in one list of steps.", bundle.at()));
        var recording = new Recording(bundle, commands, commands.body().orElseThrow());
        recording.requireSound();
        return recording;
    }

    /// Its commands as calls on a pass.
    List<Json> on(String pass) {
        return Steps.mapCalls(
                body, call -> commands.owns(call) && !call.method().equals("setLabel") ? Steps.on(pass, call) : null);
    }

    /// Declines unless the bundle exists at `use`, and each argument comes out there as it did when recorded.
    void requireSameAt(Pointer use, String usedAs, Scene scene, Changes changes) {
        List<Step.Block> own = Places.blocksAround(scene, bundle.at()).stream()
                .filter(block -> !use.startsWith(block.at()))
                .toList();
        own.forEach(block -> requireEntered(block, use, usedAs, scene));
        boolean inSetup = !Places.inFrame(bundle.at());
        boolean sameFrame = inSetup ? !Places.inFrame(use) : isFreshAt(use, own, scene);
        for (Dependency used : Dependency.of(body, commands::owns)) {
            String name = used.name();
            if (used.isObject()) {
                requireSameObject(used, use, sameFrame, own, changes);
            } else if (changes.followsResize(name)
                    || (!sameFrame && (Changes.followsFrame(name) || (changes.isParam(name) && !inSetup)))) {
                throw used.decline("which the bundle froze. In the pass it would change as the scene runs.");
            } else if (changes.isLoopVariable(name) && !isCountedAt(name, use, usedAs, scene)) {
                throw used.decline("which is counted by a repeat around the recording, and not around the pass.");
            }
        }
    }

    /// Whether a recording in the frame has run, in that same frame, whenever `use` runs.
    private boolean isFreshAt(Pointer use, List<Step.Block> own, Scene scene) {
        return Places.isBefore(bundle.at(), use)
                && own.stream()
                        .allMatch(block -> block instanceof Step.Branch branch
                                && isGuardedAlike(
                                        branch.test(),
                                        bundle.at().startsWith(block.at().child("do")),
                                        use,
                                        scene))
                && Places.alwaysPrecedes(
                        own.isEmpty() ? bundle.at() : own.getFirst().at(), use);
    }

    private void requireSound() {
        commands.among(body)
                .filter(call -> Catalogue.method(ObjectType.RENDER_BUNDLE_ENCODER, call.method())
                        .isEmpty())
                .findFirst()
                .ifPresent(call -> {
                    throw new EditDeclined(
                            call.method() + " fails on a bundle encoder, but could take effect in the pass.",
                            call.at());
                });
        if (!commands.balanced(body)) {
            throw new EditDeclined("The bundle's debug groups are not balanced, so it is invalid.", bundle.at());
        }
    }

    private void requireSameObject(
            Dependency used, Pointer use, boolean sameFrame, List<Step.Block> own, Changes changes) {
        boolean inOwnLoop = !used.name().contains("[") && own.stream().anyMatch(Step.Repeat.class::isInstance);
        Predicate<Pointer> later = sameFrame
                ? Changes.between(used.at(), use)
                : at -> Places.isBefore(used.at(), at) || (Places.inFrame(at) && !at.startsWith(ownList()));
        if (changes.assignment(
                        used.name(),
                        later.or(at -> inOwnLoop && at.startsWith(own.getFirst().at())))
                .isPresent()) {
            throw used.decline("which is given another object after the recording. The bundle keeps the old one;"
                    + " the pass would use the new one.");
        }
    }

    private Pointer ownList() {
        return bundle.at().parent();
    }

    /// A block around the recording alone must be entered whenever the bundle is executed.
    private void requireEntered(Step.Block block, Pointer use, String usedAs, Scene scene) {
        boolean wanted = !bundle.at().startsWith(block.at().child("else"));
        Json head = block instanceof Step.Branch branch ? branch.test() : ((Step.Repeat) block).count();
        boolean indexed = block instanceof Step.Repeat loop && isCountedAt(loop.variable(), use, usedAs, scene);
        if (indexed || (block instanceof Step.Branch && isGuardedAlike(head, wanted, use, scene))) {
            return;
        }
        OptionalDouble value = Expression.tryOf(head)
                .map(test -> test.valueWith(scene.namesAt(Places.inFrame(block.at()) ? 0 : -1)))
                .orElse(OptionalDouble.empty());
        if (value.isEmpty()
                || Expression.isTruthy(value.getAsDouble()) != wanted
                || bundle.id().contains("[")) {
            throw new EditDeclined(
                    "Whether " + usedAs + " is recorded depends on a block that is not around the pass too.",
                    block.at());
        }
    }

    private static boolean isGuardedAlike(Json test, boolean wanted, Pointer use, Scene scene) {
        return Places.blocksAround(scene, use).stream().anyMatch(block -> {
            boolean taken = !use.startsWith(block.at().child("else"));
            return block instanceof Step.Branch branch
                    && (taken == wanted
                            ? branch.test().equals(test)
                            : BundleRecording.negated(branch.test()).equals(test));
        });
    }

    /// Whether `variable` has the same value at `use`: one loop is around both, or it picks the bundle in both places.
    private boolean isCountedAt(String variable, Pointer use, String usedAs, Scene scene) {
        List<Step.Repeat> loops = loops(variable, bundle.at(), scene);
        if (loops.isEmpty()) {
            return false;
        }
        boolean picks = usedAs.equals(bundle.id()) && usedAs.endsWith("[" + variable + "]");
        return picks
                ? loops(variable, use, scene).stream()
                        .anyMatch(loop -> loop.count().equals(loops.getLast().count()))
                : use.startsWith(loops.getLast().at());
    }

    /// The loops that count `variable` around a step, or around an item in one of its lists.
    private static List<Step.Repeat> loops(String variable, Pointer at, Scene scene) {
        return IntStream.range(2, at.depth())
                .mapToObj(at::prefix)
                .map(outer -> Step.of(Objects.requireNonNull(scene.get(outer)), outer))
                .flatMap(step ->
                        step instanceof Step.Repeat loop && loop.variable().equals(variable)
                                ? Stream.of(loop)
                                : Stream.empty())
                .toList();
    }
}
