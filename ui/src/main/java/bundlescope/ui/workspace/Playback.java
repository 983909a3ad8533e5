package bundlescope.ui.workspace;

import bundlescope.debugger.engine.Cue;
import bundlescope.debugger.engine.Engine;
import bundlescope.debugger.engine.Player;
import bundlescope.debugger.engine.Request;
import bundlescope.debugger.engine.Shot;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Picture;
import bundlescope.scene.run.Run;
import bundlescope.scene.run.RunError;
import bundlescope.ui.widgets.Tone;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/// The scene as it runs: whether it plays, in which mode, and how far it has come.
///
/// At most one request is with the engine at a time, and it carries the whole of what is wanted. So a slow scene never
/// builds up a queue, and a burst of edits costs one run. A request that an edit has overtaken is left to finish, so
/// that the picture follows a slider, unless it takes long; then it is cancelled.
public final class Playback {
    private static final long OVERTAKEN_NANOS = 200_000_000;
    /// After this long, a frame shows in the status bar, where it can be cancelled.
    private static final long SLOW_NANOS = 500_000_000;
    /// After an edit, a paused scene returns to its frame if that takes no longer than this.
    private static final long CATCH_UP_NANOS = 250_000_000;

    private final Engine engine;
    private final Document document;
    private final Marks marks;
    private final Jobs jobs;
    private final Params params;
    private final Projector projector = new Projector();
    private final Metronome metronome = new Metronome(this::beat);
    private final CostHistory costs = new CostHistory();
    private final BooleanProperty playing = new SimpleBooleanProperty(true);
    private final BooleanProperty unseen = new SimpleBooleanProperty();
    private final BooleanProperty allModes = new SimpleBooleanProperty();
    private final ReadOnlyBooleanWrapper held = new ReadOnlyBooleanWrapper();
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.NATIVE);
    private final ReadOnlyIntegerWrapper frame = new ReadOnlyIntegerWrapper(-1);
    private final ReadOnlyObjectWrapper<Scene> scene = new ReadOnlyObjectWrapper<>(Scene.EMPTY);
    private final ReadOnlyObjectWrapper<@Nullable SceneException> failure = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Picture> picture = new ReadOnlyObjectWrapper<>();

    private final ReadOnlyObjectWrapper<List<RunError>> errors = new ReadOnlyObjectWrapper<>(List.of());

    private boolean holdNext;
    private boolean closed;
    private int take;
    /// Counts changes to what is wanted, so that an answer can tell whether it is still the latest.
    private int wishes;
    private int wishesAnswered;
    private OptionalInt target = OptionalInt.empty();
    private boolean frameDue;
    private long nanosPerFrame;
    private @Nullable Flight flight;

    /// A request that is with the engine.
    private record Flight(Request<Projector.Showing> request, int wish, int opening, Scene scene, long since) {}

    Playback(Engine engine, Document document, Marks marks, Jobs jobs) {
        this.engine = engine;
        this.document = document;
        this.marks = marks;
        this.jobs = jobs;
        params = new Params(document);
        engine.onClose(projector::close);
        params.sceneProperty().subscribe(this::sceneChanged);
        held.subscribe((_, _) -> sceneChanged());
        mode.subscribe((_, _) -> runAgain());
        document.openingsProperty().subscribe((_, _) -> documentOpened());
        playing.subscribe((_, now) -> playingChanged(now));
        unseen.subscribe((_, _) -> pump());
    }

    /// The document with the sliders' values in its params: what is being run, and what any other run should take.
    /// It is the empty scene while the document is held.
    public Scene scene() {
        return scene.get();
    }

    /// Listen with `subscribe(Runnable)`, and read [#scene()] each time.
    public ReadOnlyObjectProperty<Scene> sceneProperty() {
        return scene.getReadOnlyProperty();
    }

    public Params params() {
        return params;
    }

    public CostHistory costs() {
        return costs;
    }

    public BooleanProperty playingProperty() {
        return playing;
    }

    /// Set while nobody can see the picture; frames then wait.
    public BooleanProperty unseenProperty() {
        return unseen;
    }

    /// Whether each frame is run in the other modes too, for their costs.
    public BooleanProperty allModesProperty() {
        return allModes;
    }

    /// Whether the document is kept from running until the user plays it.
    public ReadOnlyBooleanProperty heldProperty() {
        return held.getReadOnlyProperty();
    }

    public ObjectProperty<Mode> modeProperty() {
        return mode;
    }

    public Mode mode() {
        return mode.get();
    }

    /// The frame that the picture shows; -1 after setup alone.
    public ReadOnlyIntegerProperty frameProperty() {
        return frame.getReadOnlyProperty();
    }

    public int frame() {
        return frame.get();
    }

    /// Why the scene does not run at all, or has stopped; null while it runs.
    public ReadOnlyObjectProperty<@Nullable SceneException> failureProperty() {
        return failure.getReadOnlyProperty();
    }

    /// The errors that this scene has raised so far, the first of each kind at each step.
    public ReadOnlyObjectProperty<List<RunError>> errorsProperty() {
        return errors.getReadOnlyProperty();
    }

    /// Asks something of the run that is shown, between two frames. There is no answer while nothing runs.
    public <T> void ask(Object tag, Function<Run, T> question, Consumer<T> answered) {
        jobs.latest(tag, (_, _) -> projector.shownRun().map(question), answer -> answer.ifPresent(answered));
    }

    /// The last good picture of this document.
    public ReadOnlyObjectProperty<@Nullable Picture> pictureProperty() {
        return picture.getReadOnlyProperty();
    }

    /// Whether the picture, the frame and the marks answer to every change so far.
    public boolean isSettled() {
        return wishesAnswered == wishes && (flight == null || playing.get());
    }

    /// Says whether the document that is about to be opened is held.
    public void holdNext(boolean hold) {
        holdNext = hold;
        held.set(held.get() || hold);
    }

    public void pause() {
        playing.set(false);
    }

    /// Pauses at a frame. An earlier one is reached by running again from the start.
    public void seek(int wanted) {
        pause();
        wish(OptionalInt.of(wanted));
    }

    /// Pauses, and runs one more frame.
    public void step() {
        held.set(false);
        int from = target.orElse(frame());
        seek(from >= Player.lastFrame(scene()) ? 0 : from + 1);
    }

    /// Starts again from setup, on a new device.
    public void restart() {
        held.set(false);
        take++;
        wish(OptionalInt.of(0));
    }

    void close() {
        closed = true;
        metronome.stop();
    }

    private void sceneChanged() {
        Scene next = held.get() ? Scene.EMPTY : params.sceneProperty().get();
        if (next != scene()) {
            errors.set(List.of());
            scene.set(next);
            costs.clear();
            runAgain();
        }
    }

    /// While playing, or far into a run, the player decides whether the change needs a new start.
    private void runAgain() {
        int at = Math.max(0, target.orElse(frame()));
        if (playing.get() || at * nanosPerFrame > CATCH_UP_NANOS) {
            wish(OptionalInt.empty());
        } else {
            take++;
            wish(OptionalInt.of(at));
        }
    }

    private void documentOpened() {
        held.set(holdNext);
        holdNext = false;
        picture.set(null);
        frame.set(-1);
        failure.set(null);
        costs.clear();
        marks.report(this, List.of());
        playing.set(!held.get());
        take++;
        wish(OptionalInt.of(0));
    }

    private void playingChanged(boolean now) {
        if (now) {
            held.set(false);
        }
        if (now && failure.get() != null) {
            restart();
        }
        pump();
    }

    private void wish(OptionalInt wanted) {
        target = wanted;
        wishes++;
        // Later, so that the several changes that one event makes become one request.
        Platform.runLater(this::pump);
    }

    private void beat() {
        frameDue = true;
        if (flight != null) {
            long age = System.nanoTime() - flight.since();
            if (flight.wish() != wishes && age > OVERTAKEN_NANOS) {
                flight.request().cancel();
            } else if (age > SLOW_NANOS) {
                jobs.show("Running the scene", flight.request());
            }
        }
        pump();
    }

    private void pump() {
        boolean plays = playing.get() && !unseen.get() && failure.get() == null && Player.lastFrame(scene()) >= 0;
        if (!closed && flight == null && (wishes != wishesAnswered || (plays && frameDue))) {
            send();
        }
        if (!closed && (plays || flight != null)) {
            metronome.start();
        } else {
            metronome.stop();
        }
    }

    private void send() {
        frameDue = false;
        Scene written = held.get() ? Scene.EMPTY : document.scene();
        var cue = new Cue(written, Map.copyOf(params.overrides()), mode(), take, target);
        boolean all = allModes.get();
        var request = engine.submit((adapter, progress) -> projector.show(adapter, cue, all, progress));
        var sent = new Flight(request, wishes, document.openingsProperty().get(), scene(), System.nanoTime());
        flight = sent;
        var _ = request.result()
                .whenComplete((showing, thrown) -> Platform.runLater(() -> land(sent, showing, thrown)));
    }

    private void land(Flight landed, Projector.@Nullable Showing showing, @Nullable Throwable thrown) {
        flight = null;
        boolean latest = landed.wish() == wishes;
        if (closed) {
            return;
        }
        if (latest && (showing == null || showing.shot().arrived())) {
            wishesAnswered = wishes;
            target = OptionalInt.empty();
        }
        if (showing != null && landed.opening() == document.openingsProperty().get()) {
            show(showing, landed.scene() == scene());
        } else if (thrown != null && latest) {
            fail(thrown);
        }
        pump();
    }

    private void show(Projector.Showing showing, boolean ofThisScene) {
        Shot shot = showing.shot();
        if (!shot.costs().isEmpty()) {
            nanosPerFrame = showing.nanos() / shot.costs().size();
        }
        failure.set(null);
        picture.set(shot.picture());
        frame.set(shot.frame());
        if (ofThisScene) {
            costs.add(showing.cue().mode(), shot.costs());
            showing.otherCosts().forEach(costs::add);
            errors.set(shot.errors());
            marks.report(
                    this,
                    shot.errors().stream()
                            .map(error -> new Mark(error.at(), error.cause(), Tone.DANGER, error.message()))
                            .toList());
        }
    }

    private void fail(Throwable thrown) {
        SceneException stop = switch (thrown) {
            case SceneException refusal -> refusal;
            case CancellationException _ ->
                new SceneException(
                        SceneException.Kind.FAILED, "The run was cancelled. Play starts it again.", Pointer.ROOT);
            default -> {
                Jobs.reportBug(thrown);
                yield new SceneException(
                        SceneException.Kind.FAILED, "A fault in Bundlescope stopped the run.", Pointer.ROOT);
            }
        };
        failure.set(stop);
        marks.report(
                this,
                stop.at().isRoot() ? List.of() : List.of(new Mark(stop.at(), stop.at(), Tone.DANGER, stop.reason())));
        if (stop.kind() == SceneException.Kind.FAILED) {
            pause();
        }
    }
}
