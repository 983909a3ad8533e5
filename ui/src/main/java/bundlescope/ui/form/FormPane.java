package bundlescope.ui.form;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.frame.Action;
import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.widgets.EmptyState;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Mark;
import bundlescope.ui.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// Shows the form of whatever is selected, below the problems that it has.
public final class FormPane extends StackPane {
    private static final int MOST_PROBLEMS = 2;

    private final Workspace workspace;
    private final Editors editors;
    private final VBox rows = Widgets.styled(new VBox(), "form-rows");
    private final VBox problems = Widgets.styled(new VBox(), "form-problems");
    private final ScrollPane scroll = Widgets.scrolling(rows);
    private final EmptyState empty;
    private @Nullable FormModel model;
    private boolean scheduled;

    /// @param insert what the empty state offers
    /// @param leave where Escape goes
    public FormPane(Shell shell, Action insert, Runnable leave) {
        workspace = shell.workspace();
        editors = new Editors(id -> shell.pane(id).ifPresent(DockedPane::show));
        empty = new EmptyState(
                Feather.EDIT_3, "", "", Widgets.button("Insert step…", "Opens the palette (Ctrl+K)", insert::run));
        shell.addStylesheet(FormPane.class, "form.css");
        setId("step-form");
        getStyleClass().add("form");
        setMinHeight(0);
        getChildren().addAll(scroll, empty);
        problems.managedProperty().bind(problems.visibleProperty());
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                leave.run();
            } else if (key.getCode() == KeyCode.DELETE) {
                // On a box or a table it would reach the menu, and delete the whole step.
                key.consume();
            }
        });
        focusWithinProperty().subscribe(workspace.document()::endMerging);

        workspace.selection().stepProperty().subscribe(_ -> followSelection());
        workspace.document().sceneProperty().subscribe(this::followScene);
        workspace.document().openingsProperty().subscribe((_, _) -> schedule());
        workspace.marks().list().subscribe(this::showProblems);
        workspace.playback().frameProperty().subscribe((_, _) -> refresh());
        workspace.playback().params().overrides().subscribe(this::refresh);
        schedule();
    }

    public void focusFirstField() {
        rows.requestFocusTraversal(TraversalDirection.NEXT);
    }

    private void followSelection() {
        Pointer subject =
                workspace.selection().pointer().flatMap(FormPane::subjectAt).orElse(null);
        if (model == null ? subject != null : !model.subject().equals(subject)) {
            if (model != null && isFocusWithin()) {
                // A name that is being typed is entered when its field loses the focus.
                scroll.requestFocus();
            }
            model = subject == null ? null : new FormModel(workspace, subject, this::schedule);
            scroll.setVvalue(0);
            schedule();
        }
        refresh();
    }

    private static Optional<Pointer> subjectAt(Pointer selected) {
        boolean amongSteps = selected.startsWith(Scene.SETUP) || selected.startsWith(Scene.FRAME);
        return amongSteps ? Step.enclosing(selected) : Optional.of(selected.prefix(1));
    }

    private void followScene() {
        if (model == null || !model.isChangingValue()) {
            schedule();
        }
    }

    private void refresh() {
        if (model != null && !scheduled) {
            model.refresh();
        }
    }

    /// An edit and the selection that follows it come together, so the form is made once, after both.
    private void schedule() {
        if (!scheduled) {
            scheduled = true;
            Platform.runLater(this::rebuild);
        }
    }

    private void rebuild() {
        scheduled = false;
        FormModel form = model;
        Optional<Form> content = form == null ? Optional.empty() : formOf(form);
        empty.setVisible(content.isEmpty());
        scroll.setVisible(content.isPresent());
        if (form == null || content.isEmpty()) {
            rows.getChildren().clear();
            describeEmptiness();
            return;
        }
        String focused = focusedId();
        double offset = scroll.getVvalue()
                * Math.max(0, rows.getHeight() - scroll.getViewportBounds().getHeight());
        var heading = new VBox(
                Widgets.label(content.get().title(), "form-title"),
                Widgets.wrapped(content.get().help(), "form-help"));
        rows.getChildren().setAll(heading, problems);
        rows.getChildren().addAll(content.get().rows());
        showProblems();
        if (focused != null || offset > 0) {
            restore(focused, offset);
        }
    }

    private Optional<Form> formOf(FormModel form) {
        form.forgetControls();
        return Step.isStep(form.subject())
                ? form.scene().step(form.subject()).map(new StepForms(form, editors)::of)
                : Optional.of(new SettingsForms(form, editors).of(form.subject().key()));
    }

    private @Nullable String focusedId() {
        Node node = isFocusWithin() ? getScene().getFocusOwner() : null;
        while (node != null && node.getId() == null) {
            node = node.getParent();
        }
        return node == null ? null : node.getId();
    }

    private void restore(@Nullable String focused, double offset) {
        scroll.applyCss();
        scroll.layout();
        double range = rows.getHeight() - scroll.getViewportBounds().getHeight();
        scroll.setVvalue(range > 0 ? Math.min(1, offset / range) : 0);
        if (focused != null) {
            Node same = rows.lookup("#" + focused);
            Node fallback = rows.lookup("#" + focused.replaceFirst("--[^-]+$", ""));
            (same != null && same.isVisible() ? same : fallback != null ? fallback : scroll).requestFocus();
        }
    }

    private void describeEmptiness() {
        Scene scene = workspace.document().scene();
        if (scene.setup().isEmpty() && scene.frame().isEmpty()) {
            empty.setText(
                    "An empty scene",
                    "Insert a ready-made triangle, or any WebGPU call. Each brings the steps that it needs.");
        } else {
            empty.setText("No step is selected", "Select one above to change its arguments.");
        }
    }

    private void showProblems() {
        FormModel form = model;
        problems.getChildren()
                .setAll(
                        form == null
                                ? List.of()
                                : marksOf(form).map(FormPane::problem).toList());
        problems.setVisible(!problems.getChildren().isEmpty());
    }

    /// The errors that follow elsewhere from a step's own error are left out, as they would only repeat it.
    private Stream<Mark> marksOf(FormModel form) {
        List<Mark> marks = workspace.marks().list();
        boolean fails = marks.stream().anyMatch(mark -> mark.tone() == Tone.DANGER && concerns(mark.at(), form));
        return marks.stream()
                .filter(mark -> concerns(mark.at(), form) || (!fails && concerns(mark.cause(), form)))
                .limit(MOST_PROBLEMS);
    }

    private static boolean concerns(Pointer at, FormModel form) {
        return subjectAt(at).filter(form.subject()::equals).isPresent();
    }

    private static Node problem(Mark mark) {
        var label = Widgets.label(mark.message(), "form-problem");
        label.setWrapText(true);
        label.setGraphic(mark.tone().icon());
        label.setTooltip(Widgets.tooltip(mark.message()));
        mark.tone().applyTo(label);
        return label;
    }
}
