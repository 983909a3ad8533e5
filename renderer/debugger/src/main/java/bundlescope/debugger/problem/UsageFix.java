package bundlescope.debugger.problem;

import bundlescope.debugger.trace.Trace;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.resource.BufferRule;
import bundlescope.webgpu.resource.TextureRule;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.FlagNames;
import bundlescope.webgpu.type.TextureUsage;
import java.util.Map;
import java.util.Optional;

/// Adds the flag that a use needs to the usage of a buffer, a texture or the canvas.
final class UsageFix {
    private static final Map<Rule, FlagNames> FLAGS = Map.of(
            BufferRule.BUFFER_USAGE_MISSING, BufferUsage.NAMES, TextureRule.TEXTURE_USAGE_MISSING, TextureUsage.NAMES);

    private UsageFix() {}

    static Optional<QuickFix> propose(Trace trace, Diagnostic error) {
        FlagNames flags = FLAGS.get(error.rule());
        if (flags == null) {
            return Optional.empty();
        }
        String needed = String.valueOf(error.values().get("needed"));
        return QuickFixes.makerOfSubject(trace, error).map(step -> {
            boolean isCanvas = step.method().equals("getCurrentTexture");
            JsonObject holder = isCanvas ? trace.scene().json().object("canvas") : step.json();
            String usage = switch (holder.get("usage")) {
                case JsonNumber(double bits) -> flags.describe((long) bits);
                case JsonString(String text) -> text.matches("[\\w |]*") ? text : "(" + text + ")";
                case null, default -> flags.describe(TextureUsage.RENDER_ATTACHMENT);
            };
            return QuickFixes.replacing(
                    "Add the usage " + needed,
                    trace,
                    isCanvas ? Pointer.ROOT.child("canvas") : step.at(),
                    holder.with("usage", usage + " | " + needed));
        });
    }
}
