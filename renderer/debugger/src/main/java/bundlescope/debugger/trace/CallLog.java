package bundlescope.debugger.trace;

import static java.util.Objects.requireNonNull;

import bundlescope.scene.Id;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.run.FrameReport;
import bundlescope.scene.run.Invocation;
import bundlescope.scene.run.Run;
import bundlescope.scene.run.StepObserver;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.encoder.GpuRenderBundleEncoder;
import bundlescope.webgpu.encoder.GpuRenderPassEncoder;
import bundlescope.webgpu.resource.GpuBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// The part of a trace that only the calls show: ids, and bundles whether or not they reach the queue.
final class CallLog implements StepObserver {
    final List<TracedBundle> bundles = new ArrayList<>();
    final Map<GpuObject, Replacement> replacements = new IdentityHashMap<>();

    private final Map<GpuRenderBundle, TracedBundle> traced = new IdentityHashMap<>();
    private final Map<GpuRenderBundleEncoder, List<Invocation>> recordings = new IdentityHashMap<>();
    private final Map<GpuObject, Invocation> makers = new IdentityHashMap<>();
    private final Map<GpuObject, Integer> mappedRanges = new IdentityHashMap<>();
    private final Budget budget;
    private @Nullable Run run;
    private @Nullable Invocation current;
    private int frame;

    CallLog(Budget budget) {
        this.budget = budget;
    }

    @Override
    public void frameStarting(Run running, int starting) {
        run = running;
        frame = starting;
        current = null;
    }

    @Override
    public void before(Invocation call) {
        budget.spend(1);
        current = call;
        if (call.receiver() instanceof GpuRenderBundleEncoder encoder) {
            recordings.computeIfAbsent(encoder, _ -> new ArrayList<>()).add(call);
        } else if (call.receiver() instanceof GpuBuffer buffer
                && call.step().method().equals("getMappedRange")) {
            mappedRanges.put(buffer, call.origin());
        }
    }

    @Override
    public void after(Invocation call) {
        if (call.result() instanceof GpuObject made && made != call.namedBefore()) {
            makers.putIfAbsent(made, call);
            if (call.namedBefore() instanceof GpuObject older) {
                replacements.putIfAbsent(older, new Replacement(call.origin(), frame, made));
            }
        }
        if (call.receiver() instanceof GpuRenderBundleEncoder encoder
                && call.result() instanceof GpuRenderBundle bundle) {
            var finished = new TracedBundle(
                    bundles.size(),
                    bundle,
                    encoder.origin(),
                    frame,
                    Collections.unmodifiableList(requireNonNull(recordings.remove(encoder))));
            bundles.add(finished);
            traced.put(bundle, finished);
        } else if (call.receiver() instanceof GpuRenderPassEncoder pass
                && call.step().method().equals("executeBundles")
                && call.errors().isEmpty()) {
            executed(call, pass);
        }
    }

    private void executed(Invocation call, GpuRenderPassEncoder pass) {
        budget.spend(pass.lastBundles().size());
        List<TracedBundle> given = pass.lastBundles().stream().map(this::traced).toList();
        var execution = new BundleCall(
                call.origin(),
                frame,
                pass.origin(),
                pass.targets(),
                given,
                requireNonNull(run).names());
        for (int index = 0; index < given.size(); index++) {
            given.get(index).executedBy(execution, index);
        }
    }

    int frame() {
        return frame;
    }

    /// The call that is running; null for what the run does by itself, such as ending the canvas texture's life.
    @Nullable
    Invocation current() {
        return current;
    }

    @Override
    public void frameEnded(Run running, FrameReport report) {
        current = null;
    }

    /// The origin of the buffer's last `getMappedRange`.
    int lastMappedRange(GpuObject buffer) {
        return requireNonNull(mappedRanges.get(buffer));
    }

    TracedBundle traced(GpuRenderBundle bundle) {
        return requireNonNull(traced.get(bundle));
    }

    Optional<String> idOf(GpuObject object) {
        Invocation maker = makers.get(object);
        if (maker == null) {
            return Optional.empty();
        }
        return maker.step()
                .id()
                .flatMap(Id::tryParse)
                .map(id -> id.index() instanceof Expression index
                        ? id.name() + "[" + (int) index.valueWith(maker.names()).orElse(0) + "]"
                        : id.name());
    }
}
