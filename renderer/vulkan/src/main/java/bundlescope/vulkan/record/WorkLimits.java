package bundlescope.vulkan.record;

import static java.lang.Integer.toUnsignedLong;

import bundlescope.webgpu.command.Dispatch;
import bundlescope.webgpu.diagnostic.ErrorType;
import bundlescope.webgpu.diagnostic.Violation;
import org.jspecify.annotations.Nullable;

/// Keeps out draws and dispatches that are so large that they would only run into the time limit. The rest of the
/// submit goes ahead, and the first refusal is then its error.
public final class WorkLimits {
    public static final long MAX_VERTICES = 1L << 30;
    public static final long MAX_INVOCATIONS = 1L << 32;

    private @Nullable Violation first;
    private int refusals;

    boolean admitsDraw(int origin, int vertices, int instances) {
        if (Long.compareUnsigned(toUnsignedLong(vertices) * toUnsignedLong(instances), MAX_VERTICES) <= 0) {
            return true;
        }
        refuse(
                origin,
                WorkRule.DRAW_TOO_LARGE.broken(toUnsignedLong(vertices), toUnsignedLong(instances), MAX_VERTICES));
        return false;
    }

    boolean admits(Dispatch dispatch, Dispatch.Direct size) {
        long invocations = (long) size.x() * size.y() * size.z();
        for (long side : dispatch.pipeline().program().workgroupSize()) {
            invocations *= side;
        }
        if (invocations <= MAX_INVOCATIONS) {
            return true;
        }
        refuse(dispatch.origin(), WorkRule.DISPATCH_TOO_LARGE.broken(invocations, MAX_INVOCATIONS));
        return false;
    }

    private void refuse(int origin, Violation violation) {
        refusals++;
        if (first == null) {
            first = violation.as(ErrorType.INTERNAL).causedBy(origin);
        }
    }

    /// How many calls have been refused so far.
    public int refusals() {
        return refusals;
    }

    /// Throws the first refusal since the last time, if there was one.
    public void report() {
        Violation refusal = first;
        first = null;
        if (refusal != null) {
            throw refusal;
        }
    }
}
