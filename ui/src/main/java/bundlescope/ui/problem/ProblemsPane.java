package bundlescope.ui.problem;

import static java.util.Objects.requireNonNullElse;

import bundlescope.debugger.problem.Problem;
import bundlescope.debugger.text.Words;
import bundlescope.ui.frame.Action;
import bundlescope.ui.frame.Dock;
import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.MenuName;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.problem.ProblemsModel.Row;
import bundlescope.ui.trace.Traced;
import bundlescope.ui.trace.Tracing;
import bundlescope.ui.widgets.EmptyState;
import bundlescope.ui.widgets.FoldArrow;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Workspace;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/// The list of problems, and beside it the details of one. Choosing a row selects its step.
public final class ProblemsPane extends StackPane {
    private final ProblemsModel model;
    private final ListView<Row> list = new ListView<>();
    private final EmptyState empty = new EmptyState(Feather.CHECK_CIRCLE, "", "");
    private boolean following;

    private ProblemsPane(Shell shell, ProblemsModel model) {
        this.model = model;
        list.setId("problems");
        list.setAccessibleText("Errors and warnings");
        list.setCellFactory(_ -> new ProblemCell(model));
        Widgets.styled(list, "flat-list").setMinWidth(160);
        list.getSelectionModel().selectedItemProperty().subscribe((_, row) -> {
            if (row != null && !following) {
                model.choose(row.problem());
            }
        });
        list.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER && model.shownProperty().get() instanceof Problem problem) {
                model.choose(problem);
            }
        });
        FoldArrow.onArrowKeys(
                list, (row, fold) -> model.setFolded(requireNonNullElse(row.head(), row.problem()), fold));
        var split = new SplitPane(list, new ProblemDetails(shell, model));
        split.setDividerPositions(0.38);
        split.visibleProperty().bind(model.shownProperty().isNotNull());
        empty.visibleProperty().bind(split.visibleProperty().not());
        getChildren().addAll(split, empty);
        model.rowsProperty().subscribe(this::follow);
        model.shownProperty().subscribe((_, _) -> follow());
        model.currentProperty().subscribe(_ -> explainEmptiness(shell.workspace()));
        follow();
    }

    public static void install(Shell shell) {
        ProblemsModel model = ProblemsModel.of(shell.workspace());
        shell.addStylesheet(ProblemsPane.class, "problem.css");
        DockedPane docked = shell.addPane(Side.BOTTOM, "problems", "Problems", () -> new ProblemsPane(shell, model));
        docked.setHelp("Errors and warnings, each with its cause and its fix");
        model.seenProperty().bind(docked.showingProperty());
        model.problemsProperty()
                .subscribe(problems -> docked.setBadge(
                        problems.isEmpty() ? "" : String.valueOf(problems.size()),
                        problems.isEmpty() ? Tone.NEUTRAL : ProblemCell.toneOf(problems.getFirst())));
        comeForwardOnOpening(shell, model, docked);
        var none = model.shownProperty().isNull();
        shell.addActions(
                MenuName.DEBUG,
                new Action("Next problem", () -> {
                            docked.show();
                            model.move(1);
                        })
                        .shortcut("F8")
                        .disabledWhen(none),
                new Action("Previous problem", () -> {
                            docked.show();
                            model.move(-1);
                        })
                        .shortcut("Shift+F8")
                        .disabledWhen(none),
                new Action("Apply the problem's fix", model::applyFix)
                        .shortcut("Shortcut+Period")
                        .disabledWhen(model.fixProperty().isNull()));
    }

    /// A document that opens with problems shows them, unless the user has turned to another pane by then.
    private static void comeForwardOnOpening(Shell shell, ProblemsModel model, DockedPane docked) {
        Dock dock = shell.dock(Side.BOTTOM);
        var due = new SimpleBooleanProperty();
        shell.workspace().document().openingsProperty().subscribe((_, _) -> due.set(true));
        dock.tabs().getSelectionModel().selectedItemProperty().subscribe((_, _) -> due.set(false));
        model.currentProperty().subscribe((_, current) -> {
            if (current && due.get()) {
                due.set(false);
                if (!model.problemsProperty().get().isEmpty()
                        && dock.selected().filter(DockedPane::isShowing).isPresent()) {
                    docked.show();
                }
            }
        });
    }

    private void follow() {
        following = true;
        List<Row> rows = model.rowsProperty().get();
        if (!list.getItems().equals(rows)) {
            list.getItems().setAll(rows);
        }
        int index = rows.stream()
                .map(Row::problem)
                .toList()
                .indexOf(model.shownProperty().get());
        if (index != list.getSelectionModel().getSelectedIndex()) {
            Widgets.selectAndReveal(list, index);
        }
        following = false;
    }

    private void explainEmptiness(Workspace workspace) {
        Traced traced = Tracing.of(workspace).traced();
        if (workspace.playback().heldProperty().get()) {
            empty.setText("Not checked yet", "This file was opened without running. Play runs and checks it.");
        } else if (traced == null) {
            empty.setText("Looking for problems…", "");
        } else {
            empty.setText(
                    "No problems",
                    "No error and no warning in "
                            + Words.frames(-1, traced.trace().frames() - 1) + ".");
        }
    }
}
