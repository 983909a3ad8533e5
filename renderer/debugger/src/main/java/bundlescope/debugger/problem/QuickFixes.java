package bundlescope.debugger.problem;

import bundlescope.debugger.trace.Trace;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.Step;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.diagnostic.ObjectName;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Finds the fix for an error, and makes certain of it.
///
/// A fixer only proposes. The edited scene is traced, and the fix stands if its error is gone and no other has come.
/// An encoder reports only its first mistake, and a bundle with new formats needs pipelines to match, so an error that
/// comes up is fixed in turn where it can be.
public final class QuickFixes {
    private static final int MOST_EDITS = 24;

    /// Proposes an edit for an error of a trace, if it is of its kind.
    interface Fixer {
        Optional<QuickFix> propose(Trace trace, Diagnostic error);
    }

    private static final List<Fixer> FIXERS = List.of(
            FormatFix::ofBundle, FormatFix::ofPipeline, StateFix::propose, AlignmentFix::propose, UsageFix::propose);

    /// An error, in terms that an edit elsewhere leaves alone.
    private record Identity(String rule, @Nullable Json cause) {
        static Identity of(Trace trace, RunError error) {
            return new Identity(error.rule(), trace.scene().get(error.cause()));
        }
    }

    private QuickFixes() {}

    /// The fix for one of the errors of a trace, if one is certain.
    ///
    /// @throws CancellationException once `cancelled` holds
    public static Optional<QuickFix> find(Trace trace, RunError error, BooleanSupplier cancelled) {
        Optional<QuickFix> first = trace.errors().contains(error) ? propose(trace, error) : Optional.empty();
        if (first.isEmpty()) {
            return first;
        }
        Set<Identity> others =
                roots(trace).map(root -> Identity.of(trace, root)).collect(Collectors.toCollection(HashSet::new));
        others.remove(Identity.of(trace, error));
        Set<Scene> tried = new HashSet<>(Set.of(trace.scene()));
        Optional<QuickFix> next = first;
        while (next.isPresent()
                && tried.size() <= MOST_EDITS
                && tried.add(next.get().edit().scene())) {
            Edit edit = next.get().edit();
            Trace after;
            try {
                after = trace.ofEdited(edit.scene(), cancelled);
            } catch (SceneException _) {
                break;
            }
            Optional<RunError> fresh = roots(after)
                    .filter(root -> !others.contains(Identity.of(after, root)))
                    .findFirst();
            if (fresh.isEmpty()) {
                return Optional.of(new QuickFix(first.get().title(), edit));
            }
            next = propose(after, fresh.get());
        }
        return Optional.empty();
    }

    private static Stream<RunError> roots(Trace trace) {
        return trace.errors().stream().filter(error -> !error.diagnostic().follows());
    }

    private static Optional<QuickFix> propose(Trace trace, RunError error) {
        return FIXERS.stream()
                .flatMap(fixer -> fixer.propose(trace, error.diagnostic()).stream())
                .findFirst();
    }

    /// The step that made the first object among an error's values.
    static Optional<Step.Call> makerOfSubject(Trace trace, Diagnostic error) {
        return subject(error).flatMap(object -> trace.callOf(object.origin()));
    }

    static Optional<ObjectName> subject(Diagnostic error) {
        return error.values().values().stream()
                .filter(ObjectName.class::isInstance)
                .map(ObjectName.class::cast)
                .findFirst();
    }

    static QuickFix replacing(String title, Trace trace, Pointer at, Json value) {
        return new QuickFix(title, new Edit(trace.scene().replace(at, value), at));
    }
}
