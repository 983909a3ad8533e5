package bundlescope.wgsl.analysis;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/// The node for the value in each of a function's variables, by their numbers, at one point of the walk.
///
/// It is an immutable trie whose versions share all that they do not change. So a branch costs what it assigns,
/// however many variables there are: generated shaders declare thousands at the top of one function.
final class Contents {
    private static final int BITS = 4;
    private static final int WIDTH = 1 << BITS;

    /// With it the trie holds more variables than the longest source can declare.
    private static final int TOP_SHIFT = 4 * BITS;

    static final Contents EMPTY = new Contents(new Object[WIDTH]);

    /// Nodes at the lowest level, and contents above it.
    private final @Nullable Object[] slots;

    private Contents(@Nullable Object[] slots) {
        this.slots = slots;
    }

    /// Null if the variable has not been declared on this path.
    @Nullable
    Node get(int variable) {
        Contents level = this;
        for (int shift = TOP_SHIFT; shift > 0; shift -= BITS) {
            level = level.child((variable >> shift) % WIDTH);
        }
        return (Node) level.slots[variable % WIDTH];
    }

    Contents with(int variable, Node value) {
        return with(variable, value, TOP_SHIFT);
    }

    /// Visits the variables that both have, with different values.
    void forEachDifference(Contents other, IntConsumer action) {
        forEachDifference(other, action, 0, TOP_SHIFT);
    }

    private Contents with(int variable, Node value, int shift) {
        int slot = (variable >> shift) % WIDTH;
        @Nullable Object[] changed = slots.clone();
        changed[slot] = shift == 0 ? value : child(slot).with(variable, value, shift - BITS);
        return new Contents(changed);
    }

    private void forEachDifference(Contents other, IntConsumer action, int first, int shift) {
        for (int slot = 0; slot < WIDTH; slot++) {
            if (slots[slot] != other.slots[slot] && slots[slot] != null && other.slots[slot] != null) {
                int variable = first + (slot << shift);
                if (shift == 0) {
                    action.accept(variable);
                } else {
                    child(slot).forEachDifference(other.child(slot), action, variable, shift - BITS);
                }
            }
        }
    }

    private Contents child(int slot) {
        return slots[slot] instanceof Contents child ? child : EMPTY;
    }
}
