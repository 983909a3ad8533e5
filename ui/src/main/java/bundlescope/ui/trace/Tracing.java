package bundlescope.ui.trace;

import bundlescope.debugger.engine.Request;
import bundlescope.debugger.trace.Tracer;
import bundlescope.debugger.warning.Finding;
import bundlescope.scene.Param;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.Warning;
import bundlescope.scene.compile.Program;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.workspace.Jobs;
import bundlescope.ui.workspace.Mark;
import bundlescope.ui.workspace.Playback;
import bundlescope.ui.workspace.Workspace;
import bundlescope.webgpu.backend.Adapter;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/// Keeps a trace of the document, and marks its warnings.
///
/// The trace is made once for each edit, after a pause, on a thread of its own and with no device, so a playing scene
/// never waits for it. The one before stays until it is there.
public final class Tracing {
    /// Of a scene with no length, two seconds are traced.
    private static final int ENDLESS_FRAMES = 120;
    /// A slider that was moved in a later frame is taken to have moved in this one, which every trace covers.
    private static final int LATEST_MOVE = Scene.DEFAULT_FRAMES - 1;

    private final Workspace workspace;
    private final Playback playback;
    private final PauseTransition pause = new PauseTransition(Duration.millis(150));
    private final ReadOnlyObjectWrapper<@Nullable Traced> traced = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper current = new ReadOnlyBooleanWrapper();
    private @Nullable Request<?> request;
    /// The sliders as they stood when the run that is shown started.
    private Map<String, Double> atStart = Map.of();
    private Scene scene = Scene.EMPTY;
    private int movedIn;

    private Tracing(Workspace workspace) {
        this.workspace = workspace;
        playback = workspace.playback();
        pause.setOnFinished(_ -> request = workspace.jobs().latest(this, (adapter, _) -> adapter, this::start));
        playback.sceneProperty().subscribe(this::changed);
        playback.frameProperty().subscribe((before, now) -> {
            if (now.intValue() < before.intValue() && !atStart.equals(sliders())) {
                atStart = sliders();
                traceSoon();
            }
        });
        workspace.document().openingsProperty().subscribe((_, _) -> {
            show(null);
            changed();
        });
        workspace.onClose(this::stop);
        changed();
    }

    public static Tracing of(Workspace workspace) {
        return workspace.shared(Tracing.class, Tracing::new);
    }

    /// Null before the first trace of a document, and while its scene cannot run.
    public ReadOnlyObjectProperty<@Nullable Traced> tracedProperty() {
        return traced.getReadOnlyProperty();
    }

    public @Nullable Traced traced() {
        return traced.get();
    }

    /// Whether the trace, or the lack of one, answers to every change so far.
    public ReadOnlyBooleanProperty currentProperty() {
        return current.getReadOnlyProperty();
    }

    @SuppressWarnings("ReferenceEquality") // Scenes are immutable, and comparing two large ones is slow.
    private void changed() {
        boolean isHeld = playback.scene() == Scene.EMPTY;
        Scene next = isHeld ? Scene.EMPTY : workspace.document().scene();
        movedIn = Math.min(playback.frame() + 1, LATEST_MOVE);
        if (next != scene || !playback.playingProperty().get() || movedIn <= 1) {
            atStart = sliders();
        }
        scene = next;
        traceSoon();
    }

    private Map<String, Double> sliders() {
        return playback.scene().params().stream().collect(Collectors.toMap(Param::name, Param::value));
    }

    private void traceSoon() {
        stop();
        current.set(false);
        pause.playFromStart();
    }

    private void stop() {
        pause.stop();
        if (request != null) {
            request.cancel();
        }
    }

    private void start(Adapter adapter) {
        Scene written = scene;
        Map<String, Double> first = atStart;
        Map<String, Double> now = sliders();
        int move = movedIn;
        request = Jobs.unseen(
                "trace",
                progress -> {
                    try {
                        Program program = Program.compile(written);
                        boolean oneValue = now.equals(first)
                                || now.keySet().stream()
                                        .anyMatch(name -> program.setupUses(name)
                                                && !Objects.equals(now.get(name), first.get(name)));
                        return Optional.of(Traced.of(Tracer.trace(
                                program,
                                adapter,
                                written.frame().isEmpty() ? 0 : written.frames().orElse(ENDLESS_FRAMES),
                                oneValue ? Map.of(-1, now) : Map.of(-1, first, move, now),
                                progress::isCancelled)));
                    } catch (SceneException _) {
                        // Playback says what keeps the scene from running.
                        return Optional.<Traced>empty();
                    }
                },
                found -> {
                    show(found.orElse(null));
                    current.set(true);
                });
    }

    private void show(@Nullable Traced found) {
        traced.set(found);
        Stream<Warning> warnings = found == null
                ? Stream.empty()
                : Stream.concat(
                        found.findings().stream().map(Finding::toWarning), found.trace().program().warnings().stream());
        workspace
                .marks()
                .report(
                        this,
                        warnings.map(warning -> new Mark(warning.at(), warning.at(), Tone.WARNING, warning.message()))
                                .toList());
    }
}
