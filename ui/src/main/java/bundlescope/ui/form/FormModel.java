package bundlescope.ui.form;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Places;
import bundlescope.scene.edit.insert.FieldDefaults;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.editing.Editing;
import bundlescope.ui.workspace.SelectedStep;
import bundlescope.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// The part of the scene that one form shows, and the edits that its controls make.
///
/// An edit that only changes a value leaves the controls as they are, so typing keeps its caret. One that changes what
/// the form holds, and any edit from elsewhere, has the form made again.
final class FormModel {
    private final Workspace workspace;
    private final Editing editing;
    private final Pointer subject;
    private final Runnable rebuild;
    private final Set<Pointer> unfolded = new HashSet<>();
    private final List<Runnable> refreshers = new ArrayList<>();
    private boolean changingValue;

    FormModel(Workspace workspace, Pointer subject, Runnable rebuild) {
        this.workspace = workspace;
        editing = Editing.of(workspace);
        this.subject = subject;
        this.rebuild = rebuild;
    }

    /// The step or setting that the form is about.
    Pointer subject() {
        return subject;
    }

    Scene scene() {
        return workspace.document().scene();
    }

    Outline outline() {
        return editing.outline();
    }

    Editing editing() {
        return editing;
    }

    FieldDefaults defaults() {
        return new FieldDefaults(outline(), subject);
    }

    /// Whether the document is changing because a control of this form has a new value.
    boolean isChangingValue() {
        return changingValue;
    }

    /// Sets a value, or takes it out for null. Changes of one value in a row are one step for Undo.
    void changeValue(Pointer at, String name, @Nullable Json value) {
        changingValue = true;
        try {
            workspace.document().edit("Change " + name, at, scene -> put(scene, at, value));
        } finally {
            changingValue = false;
        }
        refresh();
    }

    /// Makes an edit after which the form needs other controls.
    void reshape(String label, UnaryOperator<Scene> change) {
        try {
            workspace.document().edit(label, change);
        } catch (EditDeclined declined) {
            editing.explain(label, declined);
        }
        rebuild.run();
    }

    static Scene put(Scene scene, Pointer at, @Nullable Json value) {
        return value == null ? scene.remove(at) : scene.replace(at, value);
    }

    /// Whether the optional members of the object at `at` are shown although it leaves them out.
    boolean isUnfolded(Pointer at) {
        return unfolded.contains(at);
    }

    void setUnfolded(Pointer at, boolean show) {
        var _ = show ? unfolded.add(at) : unfolded.remove(at);
        rebuild.run();
    }

    /// Runs now, and again after each change of a value and with each frame.
    void onRefresh(Runnable refresher) {
        refreshers.add(refresher);
        refresher.run();
    }

    void refresh() {
        refreshers.forEach(Runnable::run);
    }

    void forgetControls() {
        refreshers.clear();
    }

    /// The present value of each name that an expression at `at` can use. A loop's variable has the turn that is
    /// selected, or else its first.
    Map<String, Double> namesAt(Pointer at) {
        Scene scene = scene();
        Map<String, Double> names = scene.namesAt(
                Places.inFrame(at) ? Math.max(0, workspace.playback().frame()) : -1);
        names.putAll(workspace.playback().params().overrides());
        SelectedStep selected = workspace.selection().step();
        List<Integer> turns = selected == null ? List.of() : selected.loops();
        int loops = 0;
        for (int depth = 2; depth < at.depth() - 1; depth++) {
            Pointer outer = at.prefix(depth);
            if (scene.get(outer) instanceof JsonObject json && Step.of(json, outer) instanceof Step.Repeat loop) {
                names.put(loop.variable(), loops < turns.size() ? turns.get(loops) : 0.0);
                loops++;
            }
        }
        return names;
    }
}
