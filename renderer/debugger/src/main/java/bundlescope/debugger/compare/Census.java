package bundlescope.debugger.compare;

import bundlescope.debugger.trace.StandIn;
import bundlescope.scene.Step;
import bundlescope.scene.bench.FaultyScene;
import bundlescope.scene.compile.Program;
import bundlescope.scene.edit.Places;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Invocation;
import bundlescope.scene.run.Run;
import bundlescope.scene.run.StepObserver;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.encoder.GpuRenderBundleEncoder;
import bundlescope.webgpu.encoder.GpuRenderPassEncoder;
import bundlescope.webgpu.type.Mode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;

/// The calls that a scene makes in a frame once it has settled, counted in a run that draws nothing.
///
/// Where the frames differ, each figure is their mean.
///
/// @param calls as the scene is written
/// @param directCalls if the commands of each bundle were written in the pass, and no bundle were recorded
/// @param draws those in bundles included
/// @param bundles those that these frames run or record, by the step that finishes them, the busiest first
/// @param shareOfLoading their part of all that was recorded earlier, which may include bundles that ran only then
public record Census(double calls, double directCalls, double draws, List<Group> bundles, double shareOfLoading) {
    private static final int MOST_FRAMES = 240;
    private static final long MOST_CALLS = 200_000;

    /// The bundles that one step finishes: one, or one for each turn of a loop.
    ///
    /// @param count how many of them a frame runs
    /// @param draws that they run in a frame
    /// @param commands likewise
    /// @param callsSaved in a frame; negative if running and recording them takes more calls than they hold
    /// @param callsAtLoad the calls that recorded them before the scene settled, unless it goes on doing so
    /// @param callsRecording the calls that record them in a frame
    public record Group(
            Pointer at,
            String name,
            double count,
            double draws,
            double commands,
            double callsSaved,
            double callsAtLoad,
            double callsRecording) {}

    /// Counts the frames from `settled` on.
    ///
    /// @throws FaultyScene if the scene raises an error
    static Census of(Program program, int settled, Adapter like, BooleanSupplier cancelled) {
        var counter = new Counter(settled);
        int length = Math.min(program.scene().frames().orElse(Integer.MAX_VALUE), settled + MOST_FRAMES);
        try (Run run = Run.open(program, StandIn.like(like), Mode.REPLAY)) {
            run.observe(counter).cancelWhen(cancelled);
            FaultyScene.refuse(run.setup());
            while (run.nextFrame() < length && counter.calls + counter.executed < MOST_CALLS) {
                FaultyScene.refuse(run.frame());
            }
            return counter.census(Math.max(1, run.nextFrame() - settled));
        }
    }

    public boolean runsBundles() {
        return bundles.stream().anyMatch(group -> group.count() > 0);
    }

    /// The share of the commands that bundles run in a frame that are recorded again for it: 1 or more if all are.
    public double recordedAgain() {
        return total(Group::callsRecording) / Math.max(1, total(Group::commands));
    }

    double total(ToDoubleFunction<Group> figure) {
        return bundles.stream().mapToDouble(figure).sum();
    }

    private static final class Tally {
        private String name = "";
        private long runs;
        private long draws;
        private long commands;
        private double executeCalls;
        private long callsAtLoad;
        private long callsRecording;
    }

    private static final class Counter implements StepObserver {
        private final int settled;
        private final Map<Pointer, Tally> tallies = new LinkedHashMap<>();
        private final IdentityHashMap<Object, Integer> callsByEncoder = new IdentityHashMap<>();
        private final Map<GpuRenderBundle, Tally> byBundle = new WeakHashMap<>();
        private boolean counting;
        private long calls;
        private long bundleCalls;
        private long executed;
        private long draws;

        Counter(int settled) {
            this.settled = settled;
        }

        @Override
        public void frameStarting(Run run, int frame) {
            counting = frame >= settled;
        }

        @Override
        public void after(Invocation call) {
            calls += counting ? 1 : 0;
            if (call.receiver() instanceof GpuRenderBundleEncoder encoder) {
                int made = callsByEncoder.merge(encoder, 1, Integer::sum);
                if (call.result() instanceof GpuRenderBundle bundle) {
                    callsByEncoder.remove(encoder);
                    finished(call.step(), bundle, made + 1);
                }
            } else if (counting && call.receiver() instanceof GpuRenderPassEncoder pass) {
                String method = call.step().method();
                if (method.equals("executeBundles")) {
                    bundleCalls++;
                    pass.lastBundles()
                            .forEach(bundle -> ran(bundle, pass.lastBundles().size()));
                } else if (method.startsWith("draw")) {
                    draws++;
                }
            }
        }

        private void finished(Step.Call finish, GpuRenderBundle bundle, int recordingCalls) {
            Tally tally = tallies.computeIfAbsent(finish.at(), _ -> new Tally());
            String id = finish.id().orElse("");
            tally.name = bundle.label().isEmpty() || id.contains("[") ? id : bundle.label();
            byBundle.put(bundle, tally);
            if (counting) {
                tally.callsRecording += recordingCalls;
                bundleCalls += recordingCalls;
            } else {
                tally.callsAtLoad += recordingCalls;
            }
        }

        private void ran(GpuRenderBundle bundle, int inCall) {
            Tally tally = Objects.requireNonNull(byBundle.get(bundle));
            int commands = bundle.commands().asList().size();
            tally.runs++;
            tally.draws += bundle.commands().draws();
            tally.commands += commands;
            tally.executeCalls += 1.0 / inCall;
            executed += commands;
            draws += bundle.commands().draws();
        }

        Census census(double frames) {
            var groups = new ArrayList<Group>();
            tallies.forEach((at, tally) -> groups.add(new Group(
                    at,
                    tally.name,
                    (double) tally.runs / frames,
                    (double) tally.draws / frames,
                    (double) tally.commands / frames,
                    ((double) (tally.commands - tally.callsRecording) - tally.executeCalls) / frames,
                    tally.callsRecording > 0 && Places.inFrame(at) ? 0 : (double) tally.callsAtLoad,
                    (double) tally.callsRecording / frames)));
            groups.removeIf(group -> group.count() == 0 && group.callsRecording() == 0);
            long allAtLoad = tallies.values().stream()
                    .mapToLong(tally -> tally.callsAtLoad)
                    .sum();
            groups.sort(Comparator.comparingDouble(Group::commands).reversed());
            return new Census(
                    (double) calls / frames,
                    (double) (calls - bundleCalls + executed) / frames,
                    (double) draws / frames,
                    List.copyOf(groups),
                    groups.stream().mapToDouble(Group::callsAtLoad).sum() / (double) Math.max(1, allAtLoad));
        }
    }
}
