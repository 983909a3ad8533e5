package bundlescope.scene.edit.bundle;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Places;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The commands of one render pass or bundle encoder, and how state flows through them.
///
/// No block is run to find that out. A call counts as sure to run only if it stands in the list that is looked at or
/// in one around it. A block that sets state is kept whole, less its other calls, and so sets the same state again.
final class Commands {
    /// Steps that set state, and the calls among them that count.
    record Setters(List<Step> steps, Set<Pointer> calls) {
        boolean has(Step.Call call) {
            return calls.contains(call.at());
        }

        List<Json> on(String receiver) {
            return Steps.mapCalls(steps, call -> has(call) ? Steps.on(receiver, call) : null);
        }
    }

    private final Scene scene;
    private final Definition encoder;
    private final Set<Pointer> own;

    Commands(Scene scene, Definition encoder) {
        this.scene = scene;
        this.encoder = encoder;
        own = encoder.calls().stream().map(Step::at).collect(Collectors.toSet());
    }

    Definition encoder() {
        return encoder;
    }

    boolean owns(Step.Call call) {
        return own.contains(call.at());
    }

    /// Its calls among and inside the steps that are not switched off.
    Stream<Step.Call> among(List<Step> steps) {
        return Steps.activeCalls(steps).filter(this::owns);
    }

    boolean draws(List<Step> steps) {
        return among(steps).anyMatch(Slot::isDraw);
    }

    /// Whether each debug group that the steps open or close is both opened and closed among them.
    boolean balanced(List<Step> steps) {
        int depth = 0;
        for (Step.Call call : among(steps).toList()) {
            depth += switch (call.method()) {
                case "pushDebugGroup" -> 1;
                case "popDebugGroup" -> -1;
                default -> 0;
            };
            if (depth < 0) {
                return false;
            }
        }
        return depth == 0;
    }

    /// Every slot that the steps may set.
    Set<Slot> slotsSetBy(List<Step> steps) {
        return among(steps).flatMap(call -> Slot.setBy(call).stream()).collect(Collectors.toSet());
    }

    /// The slots that the steps are sure to set before they first draw.
    Set<Slot> setBeforeDrawing(List<Step> steps) {
        var slots = new HashSet<Slot>();
        for (Step step : steps) {
            if (draws(List.of(step))) {
                if (step instanceof Step.Repeat repeat && !repeat.off()) {
                    slots.addAll(setBeforeDrawing(repeat.body()));
                }
                break;
            }
            sureSlot(step).ifPresent(slots::add);
        }
        return slots;
    }

    /// The steps before `place` that make the state there, but for the slots in `unwanted`.
    ///
    /// @throws EditDeclined if a loop around the place carries such state from one turn to the next
    Setters stateAt(Pointer place, Set<Slot> unwanted) {
        var known = new HashSet<>(unwanted);
        var steps = new ArrayDeque<Step>();
        var calls = new HashSet<Pointer>();
        for (Pointer at = place; ; at = at.parent().parent()) {
            List<Step> list = scene.steps(at.parent());
            for (Step step : list.subList(0, at.index()).reversed()) {
                if (clears(step) || !Places.isBefore(encoder.at(), Places.after(step.at()))) {
                    return new Setters(List.copyOf(steps), calls);
                }
                List<Pointer> wanted =
                        settersIn(List.of(step), known).map(Step::at).toList();
                if (!wanted.isEmpty()) {
                    steps.addFirst(step);
                    calls.addAll(wanted);
                }
                sureSlot(step).ifPresent(known::add);
            }
            if (encoder.at().startsWith(at.parent()) || at.depth() <= 2) {
                return new Setters(List.copyOf(steps), calls);
            }
            if (loopAround(at) != null) {
                settersIn(list.subList(at.index(), list.size()), known)
                        .findFirst()
                        .ifPresent(Commands::declineCarried);
            }
        }
    }

    /// Looks for a draw after `place` that may rely on the state there.
    ///
    /// @param leaving whether a step is on its way into a bundle, which brings its own state
    /// @return the slots that are set anew before that draw, or empty if there is no such draw
    Optional<Set<Slot>> nextDraw(Pointer place, Predicate<Pointer> leaving) {
        var slots = new HashSet<Slot>();
        Predicate<List<Step>> drawsDirectly =
                steps -> among(steps).anyMatch(call -> Slot.isDraw(call) && !leaving.test(call.at()));
        for (Pointer at = place; ; at = Places.after(at.parent().parent())) {
            List<Step> list = scene.steps(at.parent());
            for (Step step : list.subList(at.index(), list.size())) {
                if (clears(step) || ends(step) || leaving.test(step.at())) {
                    return Optional.empty();
                }
                if (drawsDirectly.test(List.of(step))) {
                    slots.addAll(step instanceof Step.Repeat loop ? setBeforeDrawing(loop.body()) : Set.of());
                    return Optional.of(slots);
                }
                sureSlot(step).ifPresent(slots::add);
            }
            if (at.depth() <= 2) {
                return Optional.empty();
            }
            if (loopAround(at) != null && drawsDirectly.test(list)) {
                return Optional.of(slots);
            }
        }
    }

    /// The steps from the one after its beginning to the one before its end, if both are in one list.
    Optional<List<Step>> body() {
        return encoder.groupEnd()
                .map(end -> new ArrayList<>(
                        scene.steps(end.parent()).subList(encoder.at().index() + 1, end.index())));
    }

    private Stream<Step.Call> settersIn(List<Step> steps, Set<Slot> known) {
        return among(steps)
                .filter(call ->
                        Slot.setBy(call).filter(slot -> !known.contains(slot)).isPresent());
    }

    private Optional<Slot> sureSlot(Step step) {
        return step instanceof Step.Call call && !call.off() && owns(call)
                ? Slot.setBy(call).filter(Slot::certain)
                : Optional.empty();
    }

    private boolean clears(Step step) {
        return isSureCall(step, "executeBundles");
    }

    private boolean ends(Step step) {
        return isSureCall(step, "end");
    }

    private boolean isSureCall(Step step, String method) {
        return step instanceof Step.Call call
                && !call.off()
                && owns(call)
                && call.method().equals(method);
    }

    private Step.@Nullable Repeat loopAround(Pointer at) {
        return scene.step(at.parent().parent()).orElse(null) instanceof Step.Repeat repeat ? repeat : null;
    }

    private static void declineCarried(Step.Call setter) {
        throw new EditDeclined(
                "This " + setter.method() + " sets state for the next turn of its repeat, which a bundle would not"
                        + " inherit. Select the whole repeat.",
                setter.at());
    }
}
