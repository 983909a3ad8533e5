package bundlescope.ui.debug;

import bundlescope.debugger.frame.Scratch;
import bundlescope.debugger.pixel.DrawProbe;
import bundlescope.debugger.step.Overlay;
import bundlescope.debugger.step.StepView;
import bundlescope.ui.picture.PictureModel;
import bundlescope.ui.picture.ShownPicture;
import bundlescope.ui.workspace.Playback;
import bundlescope.ui.workspace.SelectedStep;
import bundlescope.ui.workspace.Workspace;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/// Stepping through a frame: which frame and event are shown, and how. It follows the shared selection, and leads it.
public final class Stepping {
    private static final int LAST = Integer.MAX_VALUE;

    private final Workspace workspace;
    private final DebugSession session;
    private final BooleanProperty active = new SimpleBooleanProperty();
    private final IntegerProperty frame = new SimpleIntegerProperty();
    private final IntegerProperty position = new SimpleIntegerProperty(LAST);
    private final ObjectProperty<Overlay> overlay = new SimpleObjectProperty<>(Overlay.HIGHLIGHT);
    private final ObjectProperty<@Nullable String> surface = new SimpleObjectProperty<>();
    private final ReadOnlyObjectWrapper<@Nullable Stop> stop = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper remark = new ReadOnlyStringWrapper("");

    /// True while the properties and the selection are being changed from here, which must not ask again.
    private boolean isOwnChange;

    private int asked;

    private Stepping(Workspace workspace) {
        this.workspace = workspace;
        session = DebugSession.of(workspace);
        Playback playback = workspace.playback();
        active.subscribe((_, on) -> activated(on));
        position.subscribe((_, _) -> show(null, true));
        Stream.of(frame, overlay, surface).forEach(property -> property.subscribe((_, _) -> show(null, false)));
        playback.sceneProperty().subscribe(() -> show(null, false));
        playback.playingProperty().subscribe((_, playing) -> active.set(active.get() && !playing));
        playback.frameProperty().subscribe((_, number) -> frame.set(number.intValue()));
        workspace.document().openingsProperty().subscribe((_, _) -> active.set(false));
        workspace.selection().stepProperty().subscribe((_, step) -> selected(step));
        stop.subscribe(this::showPicture);
    }

    public static Stepping of(Workspace workspace) {
        return workspace.shared(Stepping.class, Stepping::new);
    }

    public BooleanProperty activeProperty() {
        return active;
    }

    /// -1 is setup.
    IntegerProperty frameProperty() {
        return frame;
    }

    /// The index of the event that is wanted, which the [#stopProperty] follows.
    IntegerProperty positionProperty() {
        return position;
    }

    public ObjectProperty<Overlay> overlayProperty() {
        return overlay;
    }

    /// The name of the attachment that is wanted.
    ObjectProperty<@Nullable String> surfaceProperty() {
        return surface;
    }

    ReadOnlyObjectProperty<@Nullable Stop> stopProperty() {
        return stop.getReadOnlyProperty();
    }

    /// Why the draw leaves no pixel, or why there is nothing to show.
    ReadOnlyStringProperty remarkProperty() {
        return remark.getReadOnlyProperty();
    }

    /// Goes to an event of the frame that is stepped through, or else of the one that is shown.
    void goTo(int event, @Nullable String surfaceName) {
        quietly(() -> {
            active.set(true);
            position.set(event);
            surface.set(surfaceName == null ? surface.get() : surfaceName);
        });
        show(null, true);
    }

    /// Moves by one event, or to the nearest draw, in a direction of 1 or -1. It starts stepping if need be.
    void move(int direction, boolean toDraw) {
        Stop now = stop.get();
        if (now == null) {
            active.set(true);
            return;
        }
        int last = now.events().size() - 1;
        int next = Math.min(position.get(), last) + direction;
        while (toDraw && next >= 0 && next <= last && !now.isDraw(next)) {
            next += direction;
        }
        position.set(Math.clamp(next, 0, last));
    }

    private void activated(boolean on) {
        asked++;
        if (!on) {
            stop.set(null);
            remark.set("");
            return;
        }
        workspace.playback().pause();
        quietly(() -> {
            frame.set(workspace.playback().frame());
            position.set(LAST);
        });
        show(workspace.selection().step(), false);
    }

    private void selected(@Nullable SelectedStep step) {
        if (isOwnChange || step == null || (!active.get() && step.execution() == null)) {
            return;
        }
        quietly(() -> {
            active.set(true);
            // A bundle's command may name the frame that recorded it, which need not be one that runs it.
            if (step.execution() != null && step.frame() != null) {
                frame.set(step.frame());
            }
        });
        show(step, false);
    }

    /// @param target a step to go to, if the frame runs it
    /// @param selects whether the event's step becomes the selection
    private void show(@Nullable SelectedStep target, boolean selects) {
        if (isOwnChange || !active.get()) {
            return;
        }
        int ticket = ++asked;
        int near = position.get();
        String surfaceName = surface.get();
        Overlay wanted = overlay.get();
        session.ask(
                this,
                frame.get(),
                (captured, _) -> {
                    if (captured.events().isEmpty()) {
                        throw Scratch.refusal("This frame gives the GPU nothing to do.");
                    }
                    int index = Math.min(near, captured.events().size() - 1);
                    return Stop.at(
                            captured,
                            target == null
                                    ? index
                                    : captured.find(Stop.placeOf(target, captured.number()), index)
                                            .orElse(index),
                            surfaceName,
                            wanted);
                },
                found -> arrived(found, ticket == asked, selects),
                reason -> {
                    stop.set(null);
                    remark.set(active.get() ? reason : "");
                });
    }

    /// A stop that a later wish has overtaken is still shown, so that the picture follows a slider.
    private void arrived(Stop found, boolean isLatest, boolean selects) {
        if (!active.get()) {
            return;
        }
        remark.set("");
        quietly(() -> {
            stop.set(found);
            if (isLatest) {
                position.set(found.index());
            }
            if (isLatest && selects) {
                workspace.selection().select(found.asSelection());
            }
        });
        if (isLatest && found.isDraw(found.index())) {
            session.ask(
                    remark,
                    found.frame(),
                    (captured, _) -> found.isOf(captured)
                            ? DrawProbe.whyNoPixel(captured, found.index())
                            : Optional.<String>empty(),
                    why -> why.filter(_ -> stop.get() == found)
                            .ifPresent(reason -> remark.set("This draw leaves no pixel. " + reason)),
                    remark::set);
        }
    }

    private void showPicture(@Nullable Stop now) {
        StepView.Image image = now == null ? null : now.view().image();
        PictureModel.of(workspace)
                .substituteProperty()
                .set(
                        now == null || image == null
                                ? null
                                : new ShownPicture(
                                        image.picture(),
                                        now.view().surfaces().get(image.surface()) + " after command "
                                                + (now.index() + 1),
                                        pixel -> image.texels().describe(pixel.x(), pixel.y())));
    }

    private void quietly(Runnable change) {
        boolean was = isOwnChange;
        isOwnChange = true;
        try {
            change.run();
        } finally {
            isOwnChange = was;
        }
    }
}
