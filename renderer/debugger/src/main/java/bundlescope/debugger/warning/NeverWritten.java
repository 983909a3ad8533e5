package bundlescope.debugger.warning;

import bundlescope.debugger.trace.Operation;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.Use;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.type.BufferUsage;
import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/// A draw or a dispatch reads a range of which no byte is written in the whole run.
final class NeverWritten {
    private static final Set<Use.Role> NEEDING_DATA =
            EnumSet.of(Use.Role.UNIFORM, Use.Role.VERTICES, Use.Role.INDICES, Use.Role.ARGUMENTS);

    private static final int MOST_FLAG_BYTES = 4;

    private NeverWritten() {}

    static void find(Trace trace, Findings findings) {
        if (!trace.isWhole()) {
            return;
        }
        Set<List<Use>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Operation work : trace.work()) {
            if (work.kind() == Operation.Kind.BUNDLE && !seen.add(work.uses())) {
                continue;
            }
            for (Use use : work.uses()) {
                if (NEEDING_DATA.contains(use.role())
                        && !use.span().isEmpty()
                        && !isMeantAsZeros(use)
                        && !trace.history(use.resource()).isWritten(use.span())) {
                    findings.add(
                            use.origin(),
                            "Made by",
                            use.resource().origin(),
                            () -> "It reads %s from bytes %d to %d of %s, which nothing ever wrote: they are zeros."
                                    .formatted(
                                            use.role().description(),
                                            use.span().start(),
                                            use.span().end() - 1,
                                            trace.describe(use.resource())));
                }
            }
        }
    }

    /// A tiny uniform buffer that no call could ever write is a constant: engines make one for a flag that is off.
    private static boolean isMeantAsZeros(Use use) {
        return use.resource() instanceof GpuBuffer buffer
                && buffer.usage() == BufferUsage.UNIFORM
                && buffer.size() <= MOST_FLAG_BYTES;
    }
}
