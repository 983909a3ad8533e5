package bundlescope.ui.chart;

import bundlescope.debugger.engine.FrameCost;
import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.widgets.EmptyState;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Playback;
import bundlescope.webgpu.type.Mode;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/// The CPU time pane. It redraws a few times a second and only while it is seen, to take little from what it measures.
public final class CostPane extends StackPane {
    private static final javafx.util.Duration REDRAW = javafx.util.Duration.millis(100);

    private final Playback playback;
    private final CostPlot plot = new CostPlot();
    private final CostFigures figures;
    private final Node chart;
    private final EmptyState empty = new EmptyState(
            Feather.BAR_CHART_2, "No frame has run", "Play a scene that has frame steps to see what each frame costs.");

    private CostPane(Playback playback) {
        this.playback = playback;
        figures = new CostFigures(playback);
        var all = Widgets.describe(
                new CheckBox("Time all three modes"),
                "Run each frame in the other two modes as well, and draw their times as lines");
        all.setId("all-modes");
        all.selectedProperty().bindBidirectional(playback.allModesProperty());
        var marks = Widgets.styled(
                new HBox(key("bundle-mark", "bundle recorded"), key("pipeline-mark", "pipeline compiled")),
                "cost-marks");
        var key = Widgets.styled(new FlowPane(all, marks), "cost-key");
        var plotted = new BorderPane(plot, null, null, key, null);
        HBox.setHgrow(plotted, Priority.ALWAYS);
        var scroll = Widgets.scrolling(figures);
        scroll.setMinWidth(USE_PREF_SIZE);
        chart = new HBox(plotted, scroll);
        getChildren().addAll(chart, empty);
        plot.hoveredProperty().subscribe((_, _) -> showFigures());
    }

    public static void install(Shell shell) {
        Playback playback = shell.workspace().playback();
        var pane = new CostPane(playback);
        shell.addStylesheet(CostPane.class, "chart.css");
        DockedPane docked = shell.addPane(Side.BOTTOM, "cpu-time", "CPU time", () -> pane);
        docked.setHelp("What each frame costs, by phase and by mode");
        var redraw = new PauseTransition(REDRAW);
        redraw.setOnFinished(_ -> pane.refresh());
        Runnable soon = () -> {
            if (docked.isShowing()) {
                redraw.play();
            }
        };
        playback.costs().changesProperty().subscribe((_, _) -> soon.run());
        docked.showingProperty().subscribe(_ -> pane.refresh());
        shell.workspace().onClose(redraw::stop);
    }

    private static Label key(String mark, String meaning) {
        var label = Widgets.label(meaning, "muted", "small");
        label.setGraphic(Widgets.styled(new Region(), mark));
        return label;
    }

    private void refresh() {
        List<FrameCost> costs = playback.costs().of(playback.mode());
        chart.setVisible(!costs.isEmpty());
        empty.setVisible(costs.isEmpty());
        plot.show(costs, otherModes());
        showFigures();
    }

    private void showFigures() {
        List<FrameCost> costs = playback.costs().of(playback.mode());
        if (!costs.isEmpty()) {
            figures.show(
                    playback.mode(), costs, otherModes(), plot.hoveredProperty().get());
        }
    }

    private Map<Mode, List<FrameCost>> otherModes() {
        var others = new EnumMap<Mode, List<FrameCost>>(Mode.class);
        for (Mode mode : Mode.values()) {
            others.put(
                    mode, mode == playback.mode() ? List.of() : playback.costs().of(mode));
        }
        others.values().removeIf(List::isEmpty);
        return others;
    }
}
