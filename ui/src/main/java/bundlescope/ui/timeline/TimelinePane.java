package bundlescope.ui.timeline;

import bundlescope.debugger.text.Words;
import bundlescope.debugger.timeline.Event;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.timeline.TimelineModel.Kind;
import bundlescope.ui.timeline.TimelineModel.Row;
import bundlescope.ui.trace.SelectedBundle;
import bundlescope.ui.trace.Tracing;
import bundlescope.ui.widgets.EmptyState;
import bundlescope.ui.widgets.ThemeColors;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Workspace;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// The lanes under a ruler of frames. A click on an event selects its step, and one on the ruler goes to that frame.
public final class TimelinePane extends StackPane {
    /// The room that is left for the list's scroll bar.
    private static final double RIGHT_MARGIN = 14;

    private final Workspace workspace;
    private final TimelineModel model;
    private final ThemeColors colors = new ThemeColors(this::draw);
    private final ObjectProperty<FrameAxis> axis = new SimpleObjectProperty<>(new FrameAxis(0, 0, 0));
    private final ObjectProperty<@Nullable Event> chosen = new SimpleObjectProperty<>();
    private final ListView<Row> list = new ListView<>();
    private final Canvas ruler = new Canvas(0, LaneCell.HEIGHT);
    private final ScrollBar scroll = new ScrollBar();
    private final Label extent = Widgets.label("", "muted", "small");
    private final Label caption = Widgets.label("", "small", "grows");
    private final Map<Event.Kind, Canvas> legend = new EnumMap<>(Event.Kind.class);

    private TimelinePane(Workspace workspace, ReadOnlyBooleanProperty showing) {
        this.workspace = workspace;
        model = new TimelineModel(workspace);
        list.setId("timeline");
        list.setAccessibleText("Bundles and what they read, across frames");
        Widgets.styled(list, "flat-list").setFixedCellSize(LaneCell.HEIGHT);
        list.setCellFactory(_ -> new LaneCell(model, colors, axis, chosen, this::choose));
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        list.addEventFilter(ScrollEvent.SCROLL, wheel -> {
            if (wheel.getDeltaX() != 0) {
                scrollTo(scroll.getValue() - wheel.getDeltaX());
                wheel.consume();
            }
        });
        var lanes = new BorderPane(list, head(), null, foot(), null);
        lanes.setMinSize(0, 0);
        lanes.visibleProperty().bind(Bindings.isNotEmpty(list.getItems()));
        var empty = new EmptyState(
                Feather.PACKAGE,
                "No bundle",
                "Each bundle gets a lane here that shows when it is recorded and executed, and when what it reads changes.");
        empty.visibleProperty().bind(lanes.visibleProperty().not());
        getChildren().addAll(lanes, empty, colors);
        wire(showing);
    }

    public static void install(Shell shell) {
        shell.addStylesheet(TimelinePane.class, "timeline.css");
        shell.addPane(
                        Side.BOTTOM,
                        "timeline",
                        "Timeline",
                        () -> new TimelinePane(
                                shell.workspace(),
                                shell.pane("timeline").orElseThrow().showingProperty()))
                .setHelp("When each bundle is recorded and executed, and when what it reads changes");
    }

    private Node head() {
        ruler.setId("timeline-ruler");
        ruler.setCursor(Cursor.HAND);
        Tooltip.install(ruler, Widgets.tooltip("Click a frame to pause there"));
        ruler.setOnMouseClicked(click -> workspace.playback().seek(axis.get().frameAt(click.getX())));
        extent.setMinWidth(LaneCell.NAME_WIDTH);
        return Widgets.styled(new HBox(extent, ruler), "timeline-head");
    }

    private Node foot() {
        HBox.setHgrow(caption, Priority.ALWAYS);
        caption.setId("timeline-caption");
        var key = Widgets.styled(new HBox(caption), "flat-row", "timeline-key");
        for (Event.Kind kind : Event.Kind.values()) {
            Label word = Widgets.label(kind.word(), "muted", "small");
            word.setGraphic(legend.computeIfAbsent(kind, _ -> new Canvas(Glyphs.SIZE, Glyphs.SIZE)));
            key.getChildren().add(word);
        }
        scroll.setAccessibleText("Frames");
        VBox.setMargin(scroll, new Insets(0, RIGHT_MARGIN, 0, LaneCell.NAME_WIDTH));
        return new VBox(Widgets.showWhen(scroll, scroll.maxProperty().greaterThan(0)), key);
    }

    private void wire(ReadOnlyBooleanProperty showing) {
        Runnable follow = () -> {
            if (showing.get()) {
                model.follow();
                drawRuler();
            }
        };
        showing.subscribe((_, _) -> follow.run());
        Tracing.of(workspace).tracedProperty().subscribe((_, _) -> follow.run());
        workspace.playback().frameProperty().subscribe((before, now) -> {
            if (showing.get()
                    && Math.min(before.intValue(), now.intValue()) < axis.get().frames()) {
                drawRuler();
            }
        });
        model.rowsProperty().subscribe(this::show);
        SelectedBundle.of(workspace).spotProperty().subscribe((_, _) -> markSelectedBundle());
        list.getSelectionModel().selectedIndexProperty().subscribe((_, _) -> {
            chosen.set(null);
            caption.setText("");
        });
        widthProperty().subscribe((_, _) -> measure());
        scroll.valueProperty().subscribe((_, _) -> measure());
        axis.subscribe((_, _) -> draw());
        chosen.subscribe((_, _) -> draw());
        follow.run();
    }

    private void show(List<Row> rows) {
        int selected = list.getSelectionModel().getSelectedIndex();
        list.getSelectionModel().clearSelection();
        list.getItems().setAll(rows);
        if (selected >= 0 && selected < rows.size()) {
            list.getSelectionModel().select(selected);
        } else {
            markSelectedBundle();
        }
        measure();
    }

    private void markSelectedBundle() {
        if (SelectedBundle.of(workspace).spotProperty().get() instanceof SelectedBundle.Spot spot) {
            TracedBundle first =
                    spot.traced().bundles().lineageOf(spot.bundle()).getFirst();
            Row selected = list.getSelectionModel().getSelectedItem();
            if (selected == null || !selected.lineage().getFirst().equals(first)) {
                Widgets.selectAndReveal(
                        list,
                        list.getItems().stream()
                                .map(row -> row.lineage().getFirst())
                                .toList()
                                .indexOf(first));
            }
        }
    }

    private void measure() {
        int frames = list.getItems().isEmpty()
                ? 0
                : list.getItems().getFirst().trace().frames();
        double width = Math.max(0, getWidth() - LaneCell.NAME_WIDTH - RIGHT_MARGIN);
        var whole = new FrameAxis(frames, width, 0);
        scroll.setMax(whole.overhang());
        scroll.setVisibleAmount(whole.overhang() * width / Math.max(1, whole.overhang() + width));
        scroll.setUnitIncrement(whole.column());
        scroll.setBlockIncrement(width);
        axis.set(new FrameAxis(frames, width, Math.min(scroll.getValue(), whole.overhang())));
        extent.setText(Words.capitalized(Words.frames(-1, frames - 1)));
    }

    private void scrollTo(double x) {
        scroll.setValue(Math.clamp(x, 0, scroll.getMax()));
    }

    /// Left and Right go from event to event, and Enter folds.
    private void keyPressed(KeyEvent key) {
        Row row = list.getSelectionModel().getSelectedItem();
        if (row == null) {
            return;
        }
        List<Event> events = row.lane().events();
        if (key.getCode() == KeyCode.ENTER && row.kind() != Kind.HELD) {
            model.setFolded(row, row.kind() == Kind.UNFOLDED);
        } else if ((key.getCode() == KeyCode.LEFT || key.getCode() == KeyCode.RIGHT) && !events.isEmpty()) {
            int now = chosen.get() instanceof Event event ? events.indexOf(event) : -1;
            choose(row, events.get(Math.clamp(now + (key.getCode() == KeyCode.LEFT ? -1L : 1L), 0, events.size() - 1)));
            key.consume();
        }
    }

    private void choose(Row row, Event event) {
        chosen.set(event);
        caption.setText(LaneCell.describe(row, event));
        FrameAxis columns = axis.get();
        double start = columns.startOf(event.frame());
        scrollTo(scroll.getValue() + Math.min(start, Math.max(0, start + columns.column() - columns.width())));
        model.choose(row, event);
    }

    private void draw() {
        drawRuler();
        list.lookupAll(".list-cell").forEach(cell -> ((LaneCell) cell).draw());
        legend.forEach((kind, canvas) -> {
            canvas.getGraphicsContext2D().clearRect(0, 0, Glyphs.SIZE, Glyphs.SIZE);
            Glyphs.draw(canvas.getGraphicsContext2D(), colors, kind, Glyphs.SIZE / 2, Glyphs.SIZE / 2);
        });
    }

    private void drawRuler() {
        FrameAxis columns = axis.get();
        ruler.setWidth(columns.width());
        GraphicsContext g = ruler.getGraphicsContext2D();
        g.clearRect(0, 0, columns.width(), LaneCell.HEIGHT);
        g.setFont(extent.getFont());
        g.setTextAlign(TextAlignment.CENTER);
        g.setTextBaseline(VPos.CENTER);
        columns.inSight().forEach(frame -> {
            boolean isShown = frame == workspace.playback().frame();
            if (isShown) {
                g.setFill(colors.get("-color-accent-fg"));
                g.fillRect(columns.startOf(frame), LaneCell.HEIGHT - 2, columns.column(), 2);
            }
            g.setFill(colors.get(isShown ? "-color-accent-fg" : "-color-fg-muted"));
            g.fillText(
                    frame < 0 ? "setup" : String.valueOf(frame),
                    columns.startOf(frame) + columns.column() / 2,
                    LaneCell.HEIGHT / 2);
        });
    }
}
