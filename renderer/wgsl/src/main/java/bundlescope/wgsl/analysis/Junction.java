package bundlescope.wgsl.analysis;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/// A point where paths meet: after a branch or a loop, or at a continuing block.
///
/// Each path is compared with the one before it alone, since the two differ in little however many paths there are.
final class Junction {
    private final LongConsumer work;
    private final Map<Integer, Node> merged = new HashMap<>();
    private @Nullable Contents last;

    /// @param work is told of each step
    Junction(LongConsumer work) {
        this.work = work;
    }

    void add(Contents path) {
        if (last instanceof Contents before) {
            before.forEachDifference(path, variable -> {
                work.accept(Node.STEPS);
                merged.computeIfAbsent(variable, _ -> Node.on(requireNonNull(before.get(variable))))
                        .add(requireNonNull(path.get(variable)));
            });
        }
        last = path;
    }

    /// The contents where the paths meet, or null if none arrives.
    @Nullable
    Contents joined() {
        if (last == null) {
            return null;
        }
        Contents joined = last;
        for (Map.Entry<Integer, Node> variable : merged.entrySet()) {
            joined = joined.with(variable.getKey(), variable.getValue());
        }
        return joined;
    }
}
