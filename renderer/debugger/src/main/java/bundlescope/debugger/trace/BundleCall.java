package bundlescope.debugger.trace;

import bundlescope.webgpu.command.RenderTargets;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// One `executeBundles`, whether or not it was valid.
///
/// @param pass the origin of the `beginRenderPass`
/// @param targets null if the pass's attachments are at fault
/// @param names the params, the frame and the size at the time
public record BundleCall(
        int origin,
        int frame,
        int pass,
        @Nullable RenderTargets targets,
        List<TracedBundle> bundles,
        Map<String, Double> names) {}
