package bundlescope.scene.machine;

import java.util.Arrays;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/// The objects of one indexed id. As in JavaScript, an index may be negative.
final class IdTable {
    private Object[] forwards = {};
    private Object[] backwards = {};

    @Nullable
    Object get(int index) {
        Object[] side = index >= 0 ? forwards : backwards;
        int place = index >= 0 ? index : ~index;
        return place < side.length ? side[place] : null;
    }

    /// Returns by how many places the table grew.
    int set(int index, Object object) {
        Object[] side = index >= 0 ? forwards : backwards;
        int place = index >= 0 ? index : ~index;
        int before = side.length;
        if (place >= before) {
            side = Arrays.copyOf(side, Math.max(place + 1, before + before / 2));
            if (index >= 0) {
                forwards = side;
            } else {
                backwards = side;
            }
        }
        side[place] = object;
        return side.length - before;
    }

    void forEach(BiConsumer<Integer, Object> action) {
        for (int index = -backwards.length; index < forwards.length; index++) {
            Object object = get(index);
            if (object != null) {
                action.accept(index, object);
            }
        }
    }
}
