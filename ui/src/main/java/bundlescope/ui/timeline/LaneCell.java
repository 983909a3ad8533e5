package bundlescope.ui.timeline;

import bundlescope.debugger.text.Words;
import bundlescope.debugger.timeline.Event;
import bundlescope.ui.timeline.TimelineModel.Kind;
import bundlescope.ui.timeline.TimelineModel.Row;
import bundlescope.ui.trace.StepLinks;
import bundlescope.ui.widgets.FoldArrow;
import bundlescope.ui.widgets.ThemeColors;
import bundlescope.ui.widgets.Widgets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/// Draws a lane: its name, and its events in the columns of their frames.
final class LaneCell extends ListCell<Row> {
    static final double HEIGHT = 22;
    static final double NAME_WIDTH = 210;

    private final ThemeColors colors;
    private final ObservableValue<FrameAxis> axis;
    private final ObservableValue<@Nullable Event> chosen;
    private final FoldArrow arrow;
    private final Label name = Widgets.label("", "grows", "lane-name");
    private final Label kind = Widgets.label("", "muted", "small");
    private final Canvas canvas = new Canvas(0, HEIGHT);
    private final HBox line;
    private final Tooltip tooltip = Widgets.tooltip("");

    /// @param choose takes the row and the event that was clicked
    LaneCell(
            TimelineModel model,
            ThemeColors colors,
            ObservableValue<FrameAxis> axis,
            ObservableValue<@Nullable Event> chosen,
            BiConsumer<Row, Event> choose) {
        this.colors = colors;
        this.axis = axis;
        this.chosen = chosen;
        arrow = new FoldArrow(() -> model.setFolded(getItem(), getItem().kind() == Kind.UNFOLDED));
        var head = Widgets.styled(new HBox(arrow, name, kind), "flat-row", "lane-head");
        HBox.setHgrow(name, Priority.ALWAYS);
        kind.setMinWidth(USE_PREF_SIZE);
        head.setMinWidth(NAME_WIDTH);
        head.setPrefWidth(NAME_WIDTH);
        line = new HBox(head, canvas);
        setPrefWidth(0);
        head.setOnMouseClicked(_ -> model.choose(getItem()));
        head.setOnMouseEntered(_ -> tooltip.setText(getItem().title()));
        canvas.setOnMouseClicked(click -> eventAt(click.getX()).ifPresent(event -> choose.accept(getItem(), event)));
        canvas.setOnMouseMoved(move -> tooltip.setText(eventAt(move.getX())
                .map(event -> describe(getItem(), event))
                .orElse(getItem().title())));
    }

    static String describe(Row row, Event event) {
        return "%s: %s in %s by %s"
                .formatted(
                        row.title(),
                        event.kind().word(),
                        Words.frame(event.frame()),
                        StepLinks.text(row.trace().scene(), row.trace().addressOf(event.origin())));
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Comparing two lanes event by event is slow.
    protected boolean isItemChanged(@Nullable Row before, @Nullable Row after) {
        return before != after;
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        setGraphic(row == null ? null : line);
        setTooltip(row == null ? null : tooltip);
        setAccessibleText(
                row == null
                        ? null
                        : row.title() + ", " + Words.count(row.lane().events().size(), "event"));
        if (row != null) {
            arrow.show(row.kind() != Kind.HELD, row.kind() == Kind.FOLDED);
            name.setText(row.title());
            name.setPadding(new Insets(0, 0, 0, row.kind() == Kind.HELD ? 10 : 0));
            kind.setText(
                    row.kind() == Kind.HELD ? row.lane().subject().objectName().kind() : "bundle");
            draw();
        }
    }

    void draw() {
        Row row = getItem();
        FrameAxis columns = axis.getValue();
        canvas.setWidth(columns.width());
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, columns.width(), HEIGHT);
        if (row == null) {
            return;
        }
        columns.inSight().forEach(frame -> {
            g.setFill(colors.get("-color-border-muted"));
            g.fillRect(columns.startOf(frame), 0, 1, HEIGHT);
            List<Event> events = row.lane().eventsIn(frame);
            for (Event event : events) {
                double x = columns.middleOf(event, events);
                if (isSelected() && event.equals(chosen.getValue())) {
                    g.setFill(colors.get("-color-accent-muted"));
                    g.fillRoundRect(x - 7, HEIGHT / 2 - 8, 14, 16, 6, 6);
                }
                Glyphs.draw(g, colors, event.kind(), x, HEIGHT / 2);
            }
        });
    }

    private Optional<Event> eventAt(double x) {
        List<Event> events = getItem().lane().eventsIn(axis.getValue().frameAt(x));
        return events.stream()
                .min(Comparator.comparingDouble(
                        event -> Math.abs(axis.getValue().middleOf(event, events) - x)));
    }
}
