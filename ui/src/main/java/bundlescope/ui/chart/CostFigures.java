package bundlescope.ui.chart;

import bundlescope.debugger.compare.Spread;
import bundlescope.debugger.engine.FrameCost;
import bundlescope.debugger.text.Times;
import bundlescope.ui.widgets.LiveText;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Playback;
import bundlescope.webgpu.type.Mode;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/// The chart's legend, with figures: medians and spreads, or the values of the frame under the mouse.
final class CostFigures extends VBox {
    private static final double NAME_WIDTH = 150;
    private static final double VALUE_WIDTH = 66;

    private final LiveText heading = new LiveText(NAME_WIDTH + 18, "strong");
    private final LiveText total = new LiveText(VALUE_WIDTH, "figure", "total");
    private final LiveText remark = new LiveText(NAME_WIDTH + 18 + VALUE_WIDTH, "muted", "small");
    private final LiveText gpu = new LiveText(VALUE_WIDTH, "figure");
    private final Map<Phase, LiveText> phases = new EnumMap<>(Phase.class);
    private final Map<Mode, LiveText> modes = new EnumMap<>(Mode.class);

    CostFigures(Playback playback) {
        getStyleClass().add("cost-figures");
        total.setId("cpu-total");
        getChildren().addAll(new HBox(heading, total), remark);
        for (Phase phase : Phase.values()) {
            var value = new LiveText(VALUE_WIDTH, "figure");
            phases.put(phase, value);
            getChildren().add(row(square(phase.color()), phase.title(), value));
        }
        getChildren().add(row(square("-color-fg-subtle"), "GPU, by its timestamps", gpu));
        for (Mode mode : Mode.values()) {
            var value = new LiveText(VALUE_WIDTH, "figure");
            modes.put(mode, value);
            getChildren()
                    .add(Widgets.showWhen(
                            row(line(ModeLine.of(mode)), "CPU in " + mode.idlName(), value),
                            playback.modeProperty().isNotEqualTo(mode)));
        }
    }

    /// @param costs at least one
    void show(Mode mode, List<FrameCost> costs, Map<Mode, List<FrameCost>> others, @Nullable FrameCost hovered) {
        List<FrameCost> shown = hovered == null ? costs : List.of(hovered);
        Spread cpu = Spread.ofCpu(shown);
        heading.textProperty()
                .set(hovered == null ? "CPU in " + mode.idlName() + ", median" : "CPU in frame " + hovered.frame());
        remark.textProperty().set(hovered == null ? "80% of frames: " + cpu.range() : made(hovered));
        set(total, cpu.median());
        phases.forEach(
                (phase, value) -> set(value, Spread.of(shown, phase::nanos).median()));
        set(gpu, Spread.of(shown, FrameCost::gpuNanos).median());
        modes.forEach((other, value) -> {
            List<FrameCost> series = others.get(other);
            // The lines end with the bars, so a frame of theirs is as far from the end as the hovered one.
            int index = series == null || hovered == null ? -1 : series.size() - costs.size() + costs.indexOf(hovered);
            if (series != null && hovered == null) {
                set(value, Spread.ofCpu(series).median());
            } else {
                set(
                        value,
                        series == null || index < 0 || index >= series.size()
                                ? 0
                                : series.get(index).cpu().cpuNanos());
            }
        });
    }

    private static String made(FrameCost cost) {
        return "Bundles recorded: " + cost.bundlesRecorded() + " · pipelines: " + cost.pipelinesCompiled();
    }

    private static void set(LiveText value, long nanos) {
        value.textProperty().set(nanos == 0 ? "–" : Times.format(nanos));
    }

    private static HBox row(Node key, String name, LiveText value) {
        var keyBox = new StackPane(key);
        keyBox.setMinWidth(18);
        keyBox.setAlignment(Pos.CENTER_LEFT);
        var label = Widgets.label(name, "muted");
        label.setPrefWidth(NAME_WIDTH);
        return Widgets.styled(new HBox(keyBox, label, value), "cost-row");
    }

    private static Node square(String color) {
        var square = new Rectangle(9, 9);
        square.setStyle("-fx-arc-width: 3; -fx-arc-height: 3; -fx-fill: " + color);
        return square;
    }

    private static Node line(ModeLine style) {
        var line = new Line(0, 0, 13, 0);
        line.setStyle("-fx-stroke-width: 2; -fx-stroke-line-cap: butt; -fx-stroke: " + style.color());
        Arrays.stream(style.dashes()).forEach(line.getStrokeDashArray()::add);
        return line;
    }
}
