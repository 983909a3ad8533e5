package bundlescope.ui.debug;

import bundlescope.debugger.step.StateRow;
import bundlescope.scene.run.Address;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.widgets.Badge;
import bundlescope.ui.widgets.EmptyState;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.SelectedStep;
import bundlescope.ui.workspace.Workspace;
import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// The state after the command that is stepped to, each value marked by where it comes from.
public final class StatePane extends BorderPane {
    private final Workspace workspace;
    private final GridPane rows = Widgets.styled(new GridPane(), "state-rows");
    private final ScrollPane scrolling = Widgets.scrolling(rows);
    private final EmptyState empty;

    private StatePane(Workspace workspace) {
        this.workspace = workspace;
        Stepping stepping = Stepping.of(workspace);
        empty = StepBar.invitation(
                stepping,
                Feather.SLIDERS,
                "State at a command",
                "Step to a command in a pass to see what is frozen, live, inherited and cleared there.");
        var values = new ColumnConstraints();
        values.setHgrow(Priority.ALWAYS);
        var marks = new ColumnConstraints();
        marks.setMinWidth(USE_PREF_SIZE);
        marks.setHalignment(HPos.RIGHT);
        rows.getColumnConstraints().addAll(values, marks);
        stepping.stopProperty().subscribe(this::show);
    }

    public static void install(Shell shell) {
        shell.addPane(Side.RIGHT, "state", "State", () -> new StatePane(shell.workspace()))
                .setHelp("What is set at the command that you stepped to, and by which step");
    }

    private void show(@Nullable Stop stop) {
        rows.getChildren().clear();
        List<StateRow> state = stop == null ? List.of() : stop.state();
        for (int index = 0; index < state.size(); index++) {
            StateRow row = state.get(index);
            rows.addRow(
                    index,
                    new VBox(Widgets.label(row.name(), "muted", "small"), value(row)),
                    Widgets.describe(
                            new Badge(row.mark().word(), toneOf(row.mark())),
                            row.mark().meaning()));
        }
        setCenter(state.isEmpty() ? empty : scrolling);
    }

    private Node value(StateRow row) {
        Address step = row.setBy();
        if (step == null || step.at().isRoot()) {
            return Widgets.wrapped(row.value());
        }
        Hyperlink link = Widgets.link(
                row.value(),
                "Go to the step that did this, " + step.at(),
                () -> workspace.selection().select(new SelectedStep(step.at(), step.frame(), step.turns(), null)));
        link.setWrapText(true);
        return link;
    }

    private static Tone toneOf(StateRow.Mark mark) {
        return switch (mark) {
            case FROZEN -> Tone.ACCENT;
            case LIVE -> Tone.SUCCESS;
            case CLEARED -> Tone.WARNING;
            case INHERITED, SET, UNSET -> Tone.NEUTRAL;
        };
    }
}
