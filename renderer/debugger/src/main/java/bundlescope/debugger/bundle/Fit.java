package bundlescope.debugger.bundle;

import bundlescope.debugger.trace.BundleCall;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.webgpu.command.RenderTargets;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.type.TargetLayout;
import bundlescope.webgpu.type.TextureFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// How a bundle fits a pass, field by field.
///
/// @param call the first that gave the bundle to that pass with those formats
public record Fit(BundleCall call, List<Field> fields) {
    /// One thing on which the two must agree.
    public record Field(String name, String bundle, String pass, boolean fits) {
        static Field equal(String name, @Nullable Object bundle, @Nullable Object pass) {
            return new Field(name, text(bundle), text(pass), Objects.equals(bundle, pass));
        }

        /// A read-only pass needs a read-only bundle, but not the reverse.
        static Field readOnly(String name, boolean bundle, boolean pass) {
            return new Field(name, String.valueOf(bundle), String.valueOf(pass), bundle || !pass);
        }

        private static String text(@Nullable Object value) {
            return value == null ? "none" : Diagnostic.describe(value);
        }
    }

    /// One for each step that begins a pass to which the bundle was given, and each set of formats that it had.
    /// Passes of later frames that only repeat the formats of an earlier frame are left out.
    public static List<Fit> allOf(Trace trace, TracedBundle bundle) {
        Map<List<Field>, Integer> firstFrames = new HashMap<>();
        Map<List<Object>, Fit> fits = new LinkedHashMap<>();
        BundleCall last = null;
        for (TracedBundle.Execution execution : bundle.executions()) {
            BundleCall call = execution.call();
            if ((last == null || last.pass() != call.pass()) && call.targets() instanceof RenderTargets pass) {
                List<Field> fields = fields(bundle.bundle(), pass.layout(), pass.depthStencil());
                if (firstFrames.computeIfAbsent(fields, _ -> call.frame()) == call.frame()) {
                    fits.putIfAbsent(List.of(trace.pointerOf(call.pass()), fields), new Fit(call, fields));
                }
            }
            last = call;
        }
        return List.copyOf(fits.values());
    }

    public boolean fits() {
        return fields.stream().allMatch(Field::fits);
    }

    /// The bundle's descriptor, as its fit with a pass that is made for it.
    public static List<Field> fieldsOf(GpuRenderBundle bundle) {
        return fields(bundle, bundle.layout(), null);
    }

    private static List<Field> fields(
            GpuRenderBundle bundle, TargetLayout other, RenderTargets.@Nullable DepthStencilTarget target) {
        TargetLayout own = bundle.layout();

        List<Field> fields = new ArrayList<>();
        for (int index = 0;
                index < Math.max(own.colorFormats().size(), other.colorFormats().size());
                index++) {
            fields.add(Field.equal("Colour " + index, color(own, index), color(other, index)));
        }
        fields.add(Field.equal("Depth-stencil", own.depthStencilFormat(), other.depthStencilFormat()));
        fields.add(Field.equal("Samples", own.sampleCount(), other.sampleCount()));
        if (own.depthStencilFormat() != null || target != null) {
            fields.add(Field.readOnly(
                    "Depth read-only", bundle.descriptor().depthReadOnly(), target != null && target.depthReadOnly()));
            fields.add(Field.readOnly(
                    "Stencil read-only",
                    bundle.descriptor().stencilReadOnly(),
                    target != null && target.stencilReadOnly()));
        }
        return fields;
    }

    private static @Nullable TextureFormat color(TargetLayout layout, int index) {
        return index < layout.colorFormats().size() ? layout.colorFormats().get(index) : null;
    }
}
