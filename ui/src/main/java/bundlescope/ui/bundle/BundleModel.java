package bundlescope.ui.bundle;

import bundlescope.debugger.bundle.Inspection;
import bundlescope.debugger.engine.DeviceStatus;
import bundlescope.debugger.text.Words;
import bundlescope.debugger.trace.Trace;
import bundlescope.scene.run.Address;
import bundlescope.scene.run.Run;
import bundlescope.ui.editing.Worker;
import bundlescope.ui.trace.SelectedBundle;
import bundlescope.ui.trace.SelectedBundle.Spot;
import bundlescope.ui.workspace.Playback;
import bundlescope.ui.workspace.SelectedStep;
import bundlescope.ui.workspace.Workspace;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.type.Mode;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;

/// The selected bundle as it is inspected: which of its debug groups are unfolded, and how native mode runs it.
final class BundleModel {
    private final Workspace workspace;
    private final SelectedBundle selected;
    private final Worker worker = new Worker();
    private final ReadOnlyObjectWrapper<@Nullable Inspection> inspection = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<int[]> visible = new ReadOnlyObjectWrapper<>(new int[0]);
    private final ReadOnlyIntegerWrapper markedRow = new ReadOnlyIntegerWrapper(-1);
    private final ReadOnlyStringWrapper nativeNote = new ReadOnlyStringWrapper("");
    private BitSet unfolded = new BitSet();
    private int marked = -1;

    BundleModel(Workspace workspace) {
        this.workspace = workspace;
        selected = SelectedBundle.of(workspace);
    }

    /// Catches up with the selected bundle. The pane calls it only while it is seen.
    void follow() {
        Spot spot = selected.spotProperty().get();
        Inspection now = inspection.get();
        worker.cancel();
        if (spot == null) {
            inspection.set(null);
        } else if (now != null && now.bundle().equals(spot.bundle())) {
            mark(now, spot.call());
        } else {
            worker.compute(
                    true,
                    () -> Inspection.of(spot.traced().trace(), spot.traced().bundles(), spot.bundle()),
                    found -> {
                        unfolded = found.groups().unfoldedAtFirst();
                        marked = -1;
                        nativeNote.set("");
                        inspection.set(found);
                        refold(found);
                        mark(found, spot.call());
                        askAboutNative();
                    });
        }
    }

    /// Null while no bundle is selected.
    ReadOnlyObjectProperty<@Nullable Inspection> inspectionProperty() {
        return inspection.getReadOnlyProperty();
    }

    /// For each row of the list of commands, the command's place in the bundle.
    ReadOnlyObjectProperty<int[]> visibleProperty() {
        return visible.getReadOnlyProperty();
    }

    /// The row of the command that the window has selected; negative if there is none.
    ReadOnlyIntegerProperty markedRowProperty() {
        return markedRow.getReadOnlyProperty();
    }

    ReadOnlyStringProperty nativeNoteProperty() {
        return nativeNote.getReadOnlyProperty();
    }

    boolean isUnfolded(int place) {
        return unfolded.get(place);
    }

    void setFolded(int row, boolean fold) {
        int place = visible.get()[row];
        if (inspection.get() instanceof Inspection now
                && now.bundle().bundle().isValid()
                && now.groups().opensGroup(place)) {
            unfolded.set(place, !fold);
            marked = place;
            refold(now);
        }
    }

    void showOtherSelf(int direction) {
        if (inspection.get() instanceof Inspection now) {
            now.otherSelf(direction).ifPresent(selected::select);
        }
    }

    /// Selects a command as it runs in the frame that is shown, or in the nearest that runs it, which steps to it.
    void selectCommand(Inspection of, int origin) {
        Trace trace = of.trace();
        Address step = trace.addressOf(origin);
        int shown = workspace.playback().frame();
        workspace
                .selection()
                .select(of.executionNear(shown)
                        .map(run -> {
                            Address call = trace.addressOf(run.call().origin());
                            // A bundle that runs to the end of the trace is taken to run on.
                            int frame =
                                    call.frame() == trace.frames() - 1 ? Math.max(shown, call.frame()) : call.frame();
                            return new SelectedStep(
                                    step.at(),
                                    frame,
                                    step.turns(),
                                    new SelectedStep.Execution(call.at(), call.turns(), run.index()));
                        })
                        .orElseGet(() -> SelectedStep.of(step)));
    }

    /// Only the back end knows when secondary command buffers cannot serve, so the run that is shown is asked.
    void askAboutNative() {
        Playback playback = workspace.playback();
        DeviceStatus device = workspace.deviceProperty().get();
        Inspection asked = inspection.get();
        if (asked == null || asked.executionNear(0).isEmpty() || device == null || !device.draws()) {
            nativeNote.set("");
        } else if (playback.mode() != Mode.NATIVE) {
            nativeNote.set("Switch to native to see whether it runs from a secondary command buffer.");
        } else {
            playback.ask(this, run -> nativeNote(run, asked), note -> {
                if (inspection.get() instanceof Inspection now && now.bundle().equals(asked.bundle())) {
                    nativeNote.set(note);
                }
            });
        }
    }

    private static String nativeNote(Run run, Inspection asked) {
        int frame = run.nextFrame() - 1;
        String when = Words.frame(frame);
        Trace trace = asked.trace();
        if (asked.executionNear(frame)
                        .filter(near -> near.call().frame() == Math.min(frame, trace.frames() - 1))
                        .isEmpty()
                || !(trace.idOf(asked.bundle().bundle()).flatMap(run::object).orElse(null)
                        instanceof GpuRenderBundle playing)) {
            return "It does not run in " + when + ".";
        }
        String reason = run.device().backend().replayReason(playing);
        return reason == null
                ? "In " + when + " it runs from a secondary command buffer."
                : "In " + when + " it is replayed. " + reason;
    }

    private void mark(Inspection of, int call) {
        boolean isValid = of.bundle().bundle().isValid();
        List<RenderCommand> commands = of.bundle().commands();
        int origin = call < 0 ? Run.NO_STEP : of.bundle().calls().get(call).origin();
        marked = isValid
                ? IntStream.range(0, commands.size())
                        .filter(place -> commands.get(place).origin() == origin)
                        .findFirst()
                        .orElse(-1)
                : call;
        if (isValid && marked >= 0 && !of.groups().around(marked).allMatch(unfolded::get)) {
            of.groups().around(marked).forEach(unfolded::set);
            refold(of);
        }
        markedRow.set(Math.max(-1, Arrays.binarySearch(visible.get(), marked)));
    }

    /// An invalid bundle has no commands, so its calls are listed.
    private void refold(Inspection of) {
        markedRow.set(-1);
        visible.set(
                of.bundle().bundle().isValid()
                        ? of.groups().visible(unfolded)
                        : IntStream.range(0, of.bundle().calls().size()).toArray());
        markedRow.set(Math.max(-1, Arrays.binarySearch(visible.get(), marked)));
    }
}
