package bundlescope.vulkan.bundle;

import bundlescope.vulkan.queue.Timeline;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/// The secondary command buffers of one device, by the bundles that they hold and the state that those inherit.
///
/// A secondary only pays if it runs again. The first few runs are recorded on trust, and each that comes back in a
/// later submit earns that trust back. Once it is spent, a run is replayed at first sight and recorded at the
/// second. So a bundle that is made anew each frame, or a viewport that never repeats, costs what replay costs.
///
/// The cache keeps its bundles alive. It drops the least recently used when it is full, and any that has lain idle.
public final class SecondaryCache {
    public static final int MAX_RECORDINGS = 4096;

    /// The bound on draws and bundles in all recordings together. One recording may exceed it alone.
    public static final long MAX_WEIGHT = 2_000_000;

    public static final int MAX_IDLE_SUBMITS = 512;
    public static final int TRUST = 8;

    private final Timeline timeline;
    private final BundleRecorder recorder;
    private final SequencedMap<BundleRun, Recording> recordings = new LinkedHashMap<>(16, 0.75f, true);
    /// The fingerprints of refused runs, each with the submit in which it was first seen.
    private final SequencedMap<Long, Long> sightings = new LinkedHashMap<>();

    private int trust = TRUST;
    private long weight;
    private long submit;
    private long clock;

    public SecondaryCache(Timeline timeline, BundleRecorder recorder) {
        this.timeline = timeline;
        this.recorder = recorder;
    }

    /// The recording of a run, if there is one already.
    @Nullable
    Recording find(BundleRun run) {
        Recording recording = recordings.get(run);
        if (recording != null) {
            if (recording.isOnTrust && recording.lastSubmit != submit) {
                recording.isOnTrust = false;
                trust++;
            }
            touch(recording);
        }
        return recording;
    }

    /// The recording of a run, made now if that is likely to pay.
    @Nullable
    Recording obtain(BundleRun run) {
        Recording recording = find(run);
        if (recording != null) {
            return recording;
        }
        long fingerprint = run.fingerprint();
        boolean isRecurring = sightings.getOrDefault(fingerprint, submit) != submit;
        if (!isRecurring && trust == 0) {
            sightings.putIfAbsent(fingerprint, submit);
            if (sightings.size() > MAX_RECORDINGS) {
                sightings.pollFirstEntry();
            }
            return null;
        }
        sightings.remove(fingerprint);
        recording = recorder.record(run, run.draws() + run.bundles().length);
        if (!recording.isWhole) {
            timeline.freeWithOpenBatch(recording, 0);
            return recording;
        }
        if (!isRecurring) {
            recording.isOnTrust = true;
            trust--;
        }
        touch(recording);
        recordings.put(run, recording);
        weight += recording.weight;
        return recording;
    }

    private void touch(Recording recording) {
        recording.lastSubmit = submit;
        recording.lastUse = ++clock;
    }

    /// Notes why a run is replayed. A bundle that has never run is replayed for being new, not for a change.
    void noteReplay(BundleRun run, ReplayReason reason) {
        boolean isForChange = reason == ReplayReason.NEW_STATE || reason == ReplayReason.NEW_LIST;
        clock++;
        for (GpuRenderBundle bundle : run.bundles()) {
            BundleHandle handle = BundleHandle.of(bundle);
            handle.replayReason = isForChange && !handle.hasRun() ? ReplayReason.NEW_BUNDLE : reason;
            handle.replayedAt = clock;
        }
    }

    /// Why the bundle's last execution was replayed, if it was.
    public Optional<ReplayReason> replayReason(GpuRenderBundle bundle) {
        if (!(bundle.handle() instanceof BundleHandle handle)) {
            return Optional.empty();
        }
        return Optional.ofNullable(handle.replayReason)
                .filter(_ -> holding(bundle).stream().allMatch(entry -> entry.getValue().lastUse < handle.replayedAt));
    }

    private List<Map.Entry<BundleRun, Recording>> holding(GpuRenderBundle bundle) {
        return recordings.entrySet().stream()
                .filter(entry -> Arrays.asList(entry.getKey().bundles()).contains(bundle))
                .toList();
    }

    /// Ends a submit, and drops what is past the bounds.
    public void endSubmit() {
        while (!recordings.isEmpty() && isDue(recordings.firstEntry().getValue())) {
            drop(recordings.firstEntry().getKey());
        }
        submit++;
    }

    private boolean isDue(Recording oldest) {
        return submit - oldest.lastSubmit > MAX_IDLE_SUBMITS
                || recordings.size() > MAX_RECORDINGS
                || (weight > MAX_WEIGHT && recordings.size() > 1);
    }

    public void forget(GpuRenderBundle bundle) {
        if (BundleHandle.of(bundle).wasRecorded) {
            holding(bundle).stream().map(Map.Entry::getKey).toList().forEach(this::drop);
        }
    }

    /// Drops the recordings that the last `submits` submits did not run, so that their bundles can be collected.
    public void dropIdle(int submits) {
        while (!recordings.isEmpty() && submit - recordings.firstEntry().getValue().lastSubmit >= submits) {
            drop(recordings.firstEntry().getKey());
        }
    }

    private void drop(BundleRun run) {
        Recording recording = recordings.remove(run);
        if (recording != null) {
            weight -= recording.weight;
            timeline.freeLater(recording, 0);
        }
    }
}
