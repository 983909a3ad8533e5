package bundlescope.webgpu.type;

import java.util.stream.Stream;

/// A value for every [Limit].
public final class Limits {
    public static final Limits DEFAULT =
            new Limits(Stream.of(Limit.values()).mapToLong(Limit::defaultValue).toArray());

    private final long[] values;

    private Limits(long[] values) {
        this.values = values;
    }

    public long get(Limit limit) {
        return values[limit.ordinal()];
    }

    public Limits with(Limit limit, long value) {
        long[] changed = values.clone();
        changed[limit.ordinal()] = value;
        return new Limits(changed);
    }
}
