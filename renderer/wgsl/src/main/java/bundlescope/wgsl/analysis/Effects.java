package bundlescope.wgsl.analysis;

import bundlescope.wgsl.reflect.Stage;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.tree.Named;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/// What a function and all that it calls do, in terms of the module's variables and its own parameters.
public final class Effects {
    /// A texture and a sampler that meet in a builtin call.
    public record Pair(Named texture, Named sampler) {}

    /// A builtin call or a statement that some stage cannot have.
    record Restriction(String what, Span span) {}

    final Set<Named> reads = new HashSet<>();
    final Set<Named> writes = new HashSet<>();
    final Set<Pair> samplings = new LinkedHashSet<>();
    final Map<Named, Long> viewedBytes = new HashMap<>();
    final Map<Stage, Restriction> forbidden = new EnumMap<>(Stage.class);

    public Set<Pair> samplings() {
        return Collections.unmodifiableSet(samplings);
    }

    /// How far into a buffer its views are known to reach.
    public long viewedBytes(Named buffer) {
        return viewedBytes.getOrDefault(buffer, 0L);
    }

    /// Throws if the function cannot run in that stage.
    public void requireStage(Stage stage, String entryPoint) {
        if (forbidden.get(stage) instanceof Restriction(String what, Span span)) {
            throw new CompileError(
                    span,
                    "the " + Words.of(stage) + " shader '" + entryPoint + "' cannot use '" + what + "'"
                            + Summary.alternativeTo(what));
        }
    }

    void forbid(Set<Stage> stages, String what, Span span) {
        stages.forEach(stage -> forbidden.putIfAbsent(stage, new Restriction(what, span)));
    }

    int size() {
        return reads.size() + writes.size() + samplings.size() + viewedBytes.size();
    }
}
