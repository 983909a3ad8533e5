package bundlescope.debugger.warning;

import bundlescope.debugger.text.Words;
import bundlescope.debugger.trace.BundleCall;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.scene.Evaluation;
import bundlescope.scene.Id;
import bundlescope.scene.Step;
import bundlescope.scene.Uses;
import bundlescope.scene.compile.Program;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Invocation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A bundle runs when one of its commands, or the loop around one, would come out differently.
final class BakedValue {
    /// Evaluating a step is slow, and a step may name the frame and still come out the same in each.
    private static final int MOST_EVALUATIONS = 100_000;

    private static final Set<String> BYTE_ARGUMENTS = Set.of("data", "dynamicOffsetsData");

    private final Trace trace;
    private final Findings findings;
    private final Map<Step.Call, Set<String>> namesByStep = new IdentityHashMap<>();
    private final Set<String> globals;
    private int evaluations;

    private BakedValue(Trace trace, Findings findings) {
        this.trace = trace;
        this.findings = findings;
        globals = trace.scene().namesAt(0).keySet();
    }

    static void find(Trace trace, Findings findings) {
        var search = new BakedValue(trace, findings);
        trace.bundles().stream().filter(bundle -> bundle.bundle().isValid()).forEach(search::examine);
    }

    private void examine(TracedBundle bundle) {
        List<Invocation> suspects = bundle.calls().stream()
                .filter(call -> !changingNames(call.step()).isEmpty())
                .toList();
        if (suspects.isEmpty()) {
            return;
        }
        Set<String> names = new TreeSet<>();
        suspects.forEach(call -> names.addAll(changingNames(call.step())));
        Set<List<Double>> seen = new HashSet<>();
        Map<String, Double> recorded = suspects.getFirst().names();
        seen.add(names.stream().map(recorded::get).toList());
        for (TracedBundle.Execution execution : bundle.executions()) {
            BundleCall call = execution.call();
            if (seen.add(names.stream().map(call.names()::get).toList()) && !isKeptForAnotherTime(bundle, call)) {
                suspects.forEach(suspect -> compare(bundle, suspect, call));
            }
        }
    }

    /// A bundle that was filed as `chunk[frame]` is meant to keep the values of its own frame.
    private static boolean isKeptForAnotherTime(TracedBundle bundle, BundleCall call) {
        Invocation finish = bundle.calls().getLast();
        return finish.step()
                .id()
                .flatMap(Id::tryParse)
                .map(Id::index)
                .filter(index -> whole(index, finish.names()) != whole(index, at(finish, call)))
                .isPresent();
    }

    private void compare(TracedBundle bundle, Invocation recorded, BundleCall call) {
        if (!findings.wants(recorded.origin()) || evaluations++ > MOST_EVALUATIONS) {
            return;
        }
        Map<String, Double> now = at(recorded, call);
        changedArgument(recorded, now)
                .or(() -> changedLoop(bundle, recorded, now))
                .ifPresent(change -> findings.add(
                        recorded.origin(),
                        "Executed by",
                        call.origin(),
                        () -> "%s keeps %s in %s."
                                .formatted(trace.describe(bundle.bundle()), change, Words.frame(call.frame()))));
    }

    private static Optional<String> changedArgument(Invocation recorded, Map<String, Double> now) {
        JsonObject before = recorded.arguments();
        JsonObject after = Evaluation.of(recorded.step(), now);
        return before.keys().stream()
                .filter(key -> !Step.RESERVED_KEYS.contains(key) && !isSame(key, before.get(key), after.get(key)))
                .findFirst()
                .map(key -> "the %s %s that it was recorded with, which would be %s"
                        .formatted(key, brief(before.get(key)), brief(after.get(key))));
    }

    /// Numbers that differ may still give the same bytes, as a typed array cuts and wraps them.
    private static boolean isSame(String key, @Nullable Json before, @Nullable Json after) {
        return Objects.equals(before, after)
                || (BYTE_ARGUMENTS.contains(key)
                        && before != null
                        && after != null
                        && Program.bytesOf(before).mismatch(Program.bytesOf(after)) < 0);
    }

    private Optional<String> changedLoop(TracedBundle bundle, Invocation recorded, Map<String, Double> now) {
        Pointer encoder = trace.pointerOf(bundle.encoder());
        return loopsAround(recorded.step())
                .filter(loop -> !encoder.startsWith(loop.at()))
                .flatMap(loop -> Expression.tryOf(loop.count()).stream())
                .filter(count -> whole(count, recorded.names()) != whole(count, now))
                .findFirst()
                .map(count -> "the %s of the loop that recorded this draw, which would be %d"
                        .formatted(Words.count(whole(count, recorded.names()), "turn"), whole(count, now)));
    }

    /// The params and variables that a step's arguments use, and for a draw, the counts of the loops around it.
    private Set<String> changingNames(Step.Call step) {
        return namesByStep.computeIfAbsent(step, _ -> {
            Set<String> names = new HashSet<>(Uses.of(step).names());
            loopsAround(step).forEach(loop -> names.addAll(Uses.of(loop).names()));
            names.retainAll(globals);
            return names;
        });
    }

    private Stream<Step.Repeat> loopsAround(Step.Call step) {
        if (!step.method().startsWith("draw")) {
            return Stream.empty();
        }
        return Stream.iterate(step.at().parent(), at -> !at.isRoot(), Pointer::parent)
                .flatMap(at -> trace.scene().step(at).stream())
                .filter(Step.Repeat.class::isInstance)
                .map(Step.Repeat.class::cast);
    }

    /// The names at the time of the call, with the loop variables of the recorded step.
    private static Map<String, Double> at(Invocation recorded, BundleCall call) {
        Map<String, Double> names = new HashMap<>(recorded.names());
        names.putAll(call.names());
        return names;
    }

    private static long whole(Expression expression, Map<String, Double> names) {
        return (long) expression.valueWith(names).orElse(0);
    }

    private static String brief(@Nullable Json value) {
        String text = value instanceof JsonString(String id) ? id : String.valueOf(value);
        return text.length() > 60 ? text.substring(0, 59) + "…" : text;
    }
}
