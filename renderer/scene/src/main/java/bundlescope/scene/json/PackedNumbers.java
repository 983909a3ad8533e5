package bundlescope.scene.json;

import java.util.AbstractList;
import java.util.RandomAccess;

/// A long list of numbers at eight bytes each, where an object for each would not fit a capture into the heap.
final class PackedNumbers extends AbstractList<Json> implements RandomAccess {
    private final double[] values;

    PackedNumbers(double[] values) {
        this.values = values;
    }

    @Override
    public Json get(int index) {
        return new JsonNumber(values[index]);
    }

    @Override
    public int size() {
        return values.length;
    }
}
