package bundlescope.ui.problem;

import bundlescope.debugger.problem.Problem;
import bundlescope.ui.problem.ProblemsModel.Row;
import bundlescope.ui.widgets.Badge;
import bundlescope.ui.widgets.FoldArrow;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import java.util.EnumMap;
import java.util.Map;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// Draws a problem in the list: its severity, its message, how much is folded under it, and its step.
final class ProblemCell extends ListCell<Row> {
    private static final double LEAST_WIDTH_FOR_STEP = 320;

    private final ProblemsModel model;
    private final FoldArrow arrow;
    private final Label message = Widgets.label("", "grows");
    private final Badge more = new Badge("", Tone.NEUTRAL);
    private final Label step = Widgets.label("", "mono", "muted");
    private final HBox line;
    private final Node follows = new FontIcon(Feather.CORNER_DOWN_RIGHT);
    private final Map<Tone, Node> icons = new EnumMap<>(Tone.class);
    private final Tooltip tooltip = Widgets.tooltip("");

    ProblemCell(ProblemsModel model) {
        this.model = model;
        arrow = new FoldArrow(() ->
                model.setFolded(getItem().problem(), !model.isFolded(getItem().problem())));
        line = Widgets.styled(new HBox(arrow, message, more, step), "flat-row");
        HBox.setHgrow(message, Priority.ALWAYS);
        Widgets.showWhen(step, widthProperty().greaterThan(LEAST_WIDTH_FOR_STEP))
                .setMinWidth(USE_PREF_SIZE);
        setPrefWidth(0);
        // It stays while the cell is empty, or it would be styled from scratch for each row.
        line.setVisible(false);
        setGraphic(line);
        // The list's own selection does not change when the row that is shown already is clicked.
        setOnMouseClicked(_ -> {
            if (getItem() != null) {
                model.choose(getItem().problem());
            }
        });
    }

    static Tone toneOf(Problem problem) {
        return problem.severity() == Problem.Severity.ERROR ? Tone.DANGER : Tone.WARNING;
    }

    @Override
    protected boolean isItemChanged(@Nullable Row before, @Nullable Row after) {
        return true;
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        line.setVisible(row != null);
        setTooltip(row == null ? null : tooltip);
        setAccessibleText(
                row == null ? null : row.problem().kind() + ": " + row.problem().message());
        if (row != null) {
            Problem problem = row.problem();
            line.setPadding(new Insets(0, 0, 0, row.head() == null ? 0 : 16));
            arrow.show(!problem.folded().isEmpty(), model.isFolded(problem));
            message.setText(problem.message().replace('\n', ' '));
            Node icon = problem.follows() ? follows : icons.computeIfAbsent(toneOf(problem), Tone::icon);
            message.setGraphic(icon);
            more.setText(
                    problem.folded().isEmpty() ? "" : "+" + problem.folded().size());
            step.setText(problem.at().at().toString());
            tooltip.setText(problem.message());
        }
    }
}
