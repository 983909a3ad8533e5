package bundlescope.ui.start;

import bundlescope.debugger.engine.Cue;
import bundlescope.debugger.engine.Player;
import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.engine.Request;
import bundlescope.debugger.engine.Shot;
import bundlescope.scene.Scene;
import bundlescope.scene.run.Picture;
import bundlescope.ui.picture.Thumbnail;
import bundlescope.ui.workspace.Jobs;
import bundlescope.ui.workspace.SampleScene;
import bundlescope.ui.workspace.Workspace;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.type.Mode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/// Renders the samples' pictures on the engine, one at a time so that playing is not held up, and keeps them.
final class Thumbnails {
    /// A picture is kept for later frames, which may be a little wider than the first.
    private static final int LEAST_WIDTH = 132;

    private record Order(SampleScene sample, Thumbnail frame) {}

    private final Workspace workspace;
    private final Map<String, Optional<Picture>> rendered = new HashMap<>();
    private final Deque<Order> waiting = new ArrayDeque<>();
    private boolean busy;

    private Thumbnails(Workspace workspace) {
        this.workspace = workspace;
    }

    static Thumbnails of(Workspace workspace) {
        return workspace.shared(Thumbnails.class, Thumbnails::new);
    }

    /// Shows the sample in the frame when its picture is ready. One that draws nothing leaves the placeholder.
    void fill(Thumbnail frame, SampleScene sample) {
        waiting.add(new Order(sample, frame));
        next();
    }

    /// Forgets the frames that still wait.
    void cancelWaiting() {
        waiting.clear();
    }

    private void next() {
        while (!busy && !waiting.isEmpty()) {
            Order order = waiting.remove();
            Optional<Picture> known = rendered.get(order.sample().name());
            if (known != null) {
                known.ifPresent(order.frame()::show);
            } else {
                busy = true;
                int width = (int) Math.max(LEAST_WIDTH, order.frame().getMaxWidth());
                int height = (int) order.frame().getMaxHeight();
                Request<Optional<Picture>> request = workspace
                        .engine()
                        .submit((adapter, progress) -> render(order.sample(), width, height, adapter, progress));
                Jobs.whenDone(request, picture -> finish(order, picture), _ -> finish(order, Optional.empty()));
            }
        }
    }

    private void finish(Order order, Optional<Picture> picture) {
        rendered.put(order.sample().name(), picture);
        picture.ifPresent(order.frame()::show);
        busy = false;
        next();
    }

    /// The picture that `check` would give; for a lesson, once its task is done.
    private static Optional<Picture> render(
            SampleScene sample, int width, int height, Adapter adapter, Progress progress) {
        Scene scene = sample.lesson().map(lesson -> lesson.solution().scene()).orElseGet(sample.loader());
        var cue = new Cue(scene, Map.of(), Mode.NATIVE, 0, OptionalInt.of(scene.framesToCheck() - 1));
        try (var player = new Player(true)) {
            Shot shot;
            do {
                shot = player.play(adapter, cue, progress);
            } while (!shot.arrived());
            return Optional.ofNullable(shot.picture()).map(picture -> Thumbnail.shrink(picture, width, height));
        }
    }
}
