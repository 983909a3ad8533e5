package bundlescope.ui.compare;

import bundlescope.debugger.compare.Rivals;
import bundlescope.debugger.compare.Spread;
import bundlescope.debugger.compare.Twins;
import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.engine.Request;
import bundlescope.debugger.engine.Shot;
import bundlescope.scene.Scene;
import bundlescope.scene.bench.FaultyScene;
import bundlescope.ui.workspace.CostHistory;
import bundlescope.ui.workspace.Jobs;
import bundlescope.ui.workspace.Playback;
import bundlescope.ui.workspace.Workspace;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.type.Mode;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/// Keeps the scene playing without bundles and with them, at playback's frame, for as long as somebody looks.
final class SideBySideModel {
    /// When the two sides are this many frames behind, playback starts again with them.
    private static final int MOST_LAG = 30;

    /// The first frames are cold, and would give a false impression.
    private static final int LEAST_FRAMES = 10;

    /// One frame of both sides.
    ///
    /// @param rivals null for a scene with errors, which is shown as it is
    record Showing(Twins.Pair pair, @Nullable Rivals rivals) {}

    /// The engine's side.
    private static final class Stage {
        private final Twins twins = new Twins();
        private @Nullable Scene scene;
        private @Nullable Rivals rivals;

        Showing play(Adapter adapter, Scene wanted, Mode mode, int frame, Progress progress) {
            if (!wanted.equals(scene)) {
                rivals = rivalsOf(wanted, adapter, progress);
                scene = wanted;
            }
            Scene plain = Objects.requireNonNull(scene);
            Scene without = rivals == null ? plain : rivals.direct();
            Scene with = rivals == null ? plain : rivals.bundled();
            return new Showing(twins.play(adapter, without, with, mode, frame, progress), rivals);
        }

        private static @Nullable Rivals rivalsOf(Scene scene, Adapter adapter, Progress progress) {
            try {
                return Rivals.of(scene, adapter, progress::isCancelled);
            } catch (FaultyScene _) {
                return null;
            }
        }
    }

    private final Workspace workspace;
    private final Playback playback;
    private final ObservableValue<Boolean> seen;
    private final Stage stage = new Stage();
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.REPLAY);
    private final ReadOnlyObjectWrapper<@Nullable Showing> showing = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper trouble = new ReadOnlyStringWrapper("");
    private final CostHistory costs = new CostHistory();
    private @Nullable Request<Showing> flight;
    private boolean due;
    private boolean refused;

    SideBySideModel(Workspace workspace, ObservableValue<Boolean> seen) {
        this.workspace = workspace;
        this.seen = seen;
        playback = workspace.playback();
        workspace.engine().onClose(stage.twins::close);
        playback.frameProperty().subscribe((_, _) -> request());
        playback.sceneProperty().subscribe(this::startOver);
        workspace.document().openingsProperty().subscribe((_, _) -> showing.set(null));
        mode.subscribe((_, _) -> startOver());
        seen.subscribe(now -> {
            startOver();
            if (!now) {
                var _ = workspace.engine().submit((_, _) -> {
                    stage.twins.close();
                    return true;
                });
            }
        });
    }

    /// How the bundled side runs its bundles.
    ObjectProperty<Mode> modeProperty() {
        return mode;
    }

    ReadOnlyObjectProperty<@Nullable Showing> showingProperty() {
        return showing.getReadOnlyProperty();
    }

    /// Why there is nothing to show; empty if there is, or will be.
    ReadOnlyStringProperty troubleProperty() {
        return trouble.getReadOnlyProperty();
    }

    /// The CPU time of a side's latest frames, if there are enough to go by.
    Optional<Spread> cost(Mode side) {
        return Optional.of(costs.of(side))
                .filter(frames -> frames.size() >= LEAST_FRAMES)
                .map(Spread::ofCpu);
    }

    private void startOver() {
        costs.clear();
        refused = false;
        if (flight != null) {
            flight.cancel();
            flight = null;
        }
        request();
    }

    private void request() {
        due = true;
        if (flight != null || refused || !seen.getValue()) {
            return;
        }
        due = false;
        Scene scene = playback.scene();
        Mode bundled = mode.get();
        int frame = Math.max(0, playback.frame());
        flight = workspace.engine().submit((adapter, progress) -> stage.play(adapter, scene, bundled, frame, progress));
        Jobs.whenDone(flight, landed -> land(landed, frame), failure -> {
            flight = null;
            refused = true;
            showing.set(null);
            trouble.set(CompareModel.explain(failure));
        });
    }

    private void land(Showing landed, int wanted) {
        flight = null;
        Shot direct = landed.pair().direct();
        costs.add(Mode.DIRECT, direct.costs());
        costs.add(mode.get(), landed.pair().costs());
        trouble.set("");
        showing.set(landed);
        if (wanted - direct.frame() > MOST_LAG && playback.playingProperty().get()) {
            playback.restart();
        } else if (due || !direct.arrived()) {
            request();
        }
    }
}
