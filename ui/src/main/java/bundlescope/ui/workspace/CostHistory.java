package bundlescope.ui.workspace;

import bundlescope.debugger.engine.FrameCost;
import bundlescope.webgpu.type.Mode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;

/// What the latest frames cost in each mode, since the scene or a param last changed.
public final class CostHistory {
    public static final int LENGTH = 240;

    private final Map<Mode, Deque<FrameCost>> costs = new EnumMap<>(Mode.class);
    private final ReadOnlyLongWrapper changes = new ReadOnlyLongWrapper();

    /// Oldest first.
    public List<FrameCost> of(Mode mode) {
        return List.copyOf(queue(mode));
    }

    /// Counts up whenever the history changes.
    public ReadOnlyLongProperty changesProperty() {
        return changes.getReadOnlyProperty();
    }

    public void add(Mode mode, List<FrameCost> latest) {
        Deque<FrameCost> queue = queue(mode);
        queue.addAll(latest);
        while (queue.size() > LENGTH) {
            queue.removeFirst();
        }
        changes.set(changes.get() + 1);
    }

    public void clear() {
        costs.clear();
        changes.set(changes.get() + 1);
    }

    private Deque<FrameCost> queue(Mode mode) {
        return costs.computeIfAbsent(mode, _ -> new ArrayDeque<>());
    }
}
