package bundlescope.scene.run;

import bundlescope.scene.SceneLimit;
import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.diagnostic.ErrorType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// Collects the errors and reads of the frame that is running.
final class FrameLog {
    private record Key(Pointer at, ErrorType type) {}

    private final Origins origins;
    private final Map<Key, RunError> errors = new LinkedHashMap<>();
    private final List<Read> reads = new ArrayList<>();

    FrameLog(Origins origins) {
        this.origins = origins;
    }

    void error(int frame, Diagnostic error) {
        Pointer at = origins.pointerOf(error.origin());
        Pointer cause = origins.pointerOf(error.cause());
        errors.merge(
                new Key(at, error.type()),
                new RunError(frame, at, cause.isRoot() ? at : cause, error, 1),
                (first, _) -> new RunError(frame, at, first.cause(), first.diagnostic(), first.count() + 1));
    }

    void read(int frame, int origin, byte[] bytes) {
        if (reads.size() == SceneLimit.REPORT_ENTRIES.value()) {
            throw SceneLimit.REPORT_ENTRIES.passedAt(Pointer.ROOT);
        }
        reads.add(new Read(frame, origins.pointerOf(origin), new JsonBytes(bytes)));
    }

    /// Hands over what it has collected, and starts anew.
    FrameReport close(int frame, FrameTimes times) {
        FrameReport report = new FrameReport(frame, List.copyOf(errors.values()), List.copyOf(reads), times);
        errors.clear();
        reads.clear();
        return report;
    }
}
