package bundlescope.ui.chart;

import bundlescope.debugger.compare.Spread;
import bundlescope.debugger.engine.FrameCost;
import bundlescope.debugger.text.Times;
import bundlescope.ui.theme.Fonts;
import bundlescope.ui.widgets.ThemeColors;
import bundlescope.ui.workspace.CostHistory;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/// Draws the latest frames, the newest at the right: a bar of phases for each, the other modes as lines, marks above
/// for what was recorded or compiled, and the GPU's time in a strip of its own below.
final class CostPlot extends Region {
    private static final double LEFT = 58;
    private static final double TOP = 16;
    private static final double GAP = 10;
    private static final double GPU_SHARE = 0.2;
    private static final double LABEL_HEIGHT = 12;
    private static final double MARK_Y = 8;
    private static final double MARK_RADIUS = 3.5;

    /// One of the two plots: where it lies, and the time at its top.
    private record Band(double top, double bottom, double ceiling) {
        double y(double nanos) {
            return Math.round(bottom - Math.min(1, nanos / ceiling) * (bottom - top));
        }
    }

    private final Canvas canvas = new Canvas();
    private final ThemeColors colors = new ThemeColors(this::draw);
    private final Font font = Fonts.text(10.5);
    private final ReadOnlyObjectWrapper<@Nullable FrameCost> hovered = new ReadOnlyObjectWrapper<>();
    private List<FrameCost> bars = List.of();
    private Map<Mode, List<FrameCost>> lines = Map.of();
    private double mouseX = Double.NaN;

    CostPlot() {
        setId("cost-plot");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText("Chart of each frame's CPU time. The left and right arrows choose a frame");
        setMinSize(0, 0);
        canvas.setManaged(false);
        getChildren().addAll(canvas, colors);
        layoutBoundsProperty().subscribe((_, size) -> {
            canvas.setWidth(size.getWidth());
            canvas.setHeight(size.getHeight());
            draw();
        });
        setOnMouseMoved(mouse -> hoverAt(mouse.getX()));
        setOnMouseExited(_ -> hoverAt(Double.NaN));
        setFocusTraversable(true);
        setOnKeyPressed(this::press);
        focusedProperty().subscribe((_, _) -> hoverAt(Double.NaN));
    }

    /// The frame under the mouse.
    ReadOnlyObjectProperty<@Nullable FrameCost> hoveredProperty() {
        return hovered.getReadOnlyProperty();
    }

    void show(List<FrameCost> present, Map<Mode, List<FrameCost>> others) {
        bars = present;
        lines = others;
        draw();
    }

    /// The least of 1, 2, 4, 6 and 10 times a power of ten that leaves room above a time.
    static double ceilingFor(double nanos) {
        double wanted = Math.max(1000, nanos * 1.15);
        double power = Math.pow(10, Math.floor(Math.log10(wanted)));
        return DoubleStream.of(1, 2, 4, 6, 10)
                .map(step -> step * power)
                .filter(top -> top >= wanted)
                .min()
                .orElse(wanted);
    }

    /// The arrow keys move from frame to frame, starting at the newest.
    private void press(KeyEvent key) {
        int direction = key.getCode() == KeyCode.LEFT ? -1 : key.getCode() == KeyCode.RIGHT ? 1 : 0;
        if (direction != 0 && !bars.isEmpty()) {
            double newest = x(bars.size() - 1, bars);
            double oldest = Math.min(newest, x(firstShown(bars), bars));
            hoverAt(Double.isNaN(mouseX) ? newest : Math.clamp(mouseX + direction * pitch(), oldest, newest));
            key.consume();
        }
    }

    private void hoverAt(double x) {
        mouseX = x;
        draw();
    }

    private double pitch() {
        return Math.max(2, Math.ceil((getWidth() - LEFT) / CostHistory.LENGTH));
    }

    /// The left edge of a series's frame.
    private double x(int index, List<FrameCost> series) {
        return Math.floor(getWidth()) - (series.size() - index) * pitch();
    }

    private int firstShown(List<FrameCost> series) {
        return Math.max(0, series.size() - (int) ((getWidth() - LEFT) / pitch()));
    }

    private void draw() {
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        if (bars.isEmpty() || getWidth() <= LEFT) {
            hovered.set(null);
            return;
        }
        double bottom = Math.floor(getHeight()) - 8;
        double gpuTop = Math.floor(bottom - (bottom - TOP) * GPU_SHARE);
        long highest = Stream.concat(Stream.of(bars), lines.values().stream())
                .mapToLong(series -> Spread.ofCpu(series).high())
                .max()
                .orElse(0);
        var cpu = new Band(TOP, gpuTop - GAP, ceilingFor((double) highest));
        var gpu = new Band(gpuTop, bottom, ceilingFor((double)
                Spread.of(bars, FrameCost::gpuNanos).high()));
        drawAxes(g, cpu, gpu);
        drawBars(g, cpu, gpu);
        lines.forEach((mode, series) -> drawLine(g, cpu, ModeLine.of(mode), series));
        drawMarks(g);
        drawCursor(g, bottom);
    }

    private void drawAxes(GraphicsContext g, Band cpu, Band gpu) {
        g.setFill(colors.get("-color-border-muted"));
        for (double y : List.of(cpu.top(), cpu.y(cpu.ceiling() / 2), cpu.bottom(), gpu.bottom())) {
            g.fillRect(LEFT, y, getWidth() - LEFT, 1);
        }
        g.setFill(colors.get("-color-fg-muted"));
        g.setFont(font);
        g.setTextAlign(TextAlignment.RIGHT);
        g.setTextBaseline(VPos.CENTER);
        g.fillText(Times.format(cpu.ceiling()), LEFT - 7, cpu.top());
        g.fillText(Times.format(cpu.ceiling() / 2), LEFT - 7, cpu.y(cpu.ceiling() / 2));
        g.fillText("GPU", LEFT - 7, gpu.top() + 3);
        if (gpu.bottom() - gpu.top() >= LABEL_HEIGHT) {
            g.fillText(Times.format(gpu.ceiling()), LEFT - 7, gpu.top() + 3 + LABEL_HEIGHT);
        }
    }

    private void drawBars(GraphicsContext g, Band cpu, Band gpu) {
        double width = pitch() > 2 ? pitch() - 1 : pitch();
        for (int i = firstShown(bars); i < bars.size(); i++) {
            FrameCost cost = bars.get(i);
            double below = 0;
            for (Phase phase : Phase.values()) {
                double above = below + (double) phase.nanos(cost);
                // A frame that is too cheap for the scale still gets a pixel.
                double top = Math.min(cpu.y(above), cpu.bottom() - 1);
                g.setFill(colors.get(phase.color()));
                g.fillRect(x(i, bars), top, width, cpu.y(below) - top);
                below = above;
            }
            double gpuY = gpu.y((double) cost.gpuNanos());
            g.setFill(colors.get("-color-fg-subtle"));
            g.fillRect(x(i, bars), gpuY, width, gpu.bottom() - gpuY);
        }
    }

    private void drawLine(GraphicsContext g, Band cpu, ModeLine line, List<FrameCost> series) {
        g.beginPath();
        for (int i = firstShown(series); i < series.size(); i++) {
            g.lineTo(x(i, series) + pitch() / 2, cpu.y((double)
                    series.get(i).cpu().cpuNanos()));
        }
        line.stroke(g, colors);
    }

    /// A diamond where a bundle was recorded, and a bar through it where a pipeline was compiled.
    private void drawMarks(GraphicsContext g) {
        for (int i = firstShown(bars); i < bars.size(); i++) {
            double x = x(i, bars) + pitch() / 2;
            if (bars.get(i).pipelinesCompiled() > 0) {
                g.setFill(colors.get("-color-warning-fg"));
                g.fillRect(Math.floor(x) - 1, MARK_Y - 7, 2, 14);
            }
            if (bars.get(i).bundlesRecorded() > 0) {
                g.setFill(colors.get("-color-fg-default"));
                g.fillPolygon(
                        new double[] {x - MARK_RADIUS, x, x + MARK_RADIUS, x},
                        new double[] {MARK_Y, MARK_Y - MARK_RADIUS, MARK_Y, MARK_Y + MARK_RADIUS},
                        4);
            }
        }
    }

    private void drawCursor(GraphicsContext g, double bottom) {
        double index = Math.floor((mouseX - x(0, bars)) / pitch());
        if (index >= firstShown(bars) && index < bars.size()) {
            g.setFill(colors.get("-color-fg-default").deriveColor(0, 1, 1, 0.35));
            g.fillRect(x((int) index, bars) - 1, TOP, pitch() + 1, bottom - TOP);
            hovered.set(bars.get((int) index));
        } else {
            hovered.set(null);
        }
    }
}
