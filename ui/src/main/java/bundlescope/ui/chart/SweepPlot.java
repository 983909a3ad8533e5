package bundlescope.ui.chart;

import bundlescope.debugger.compare.Spread;
import bundlescope.debugger.compare.Sweep;
import bundlescope.debugger.text.Times;
import bundlescope.debugger.text.Words;
import bundlescope.ui.theme.Fonts;
import bundlescope.ui.widgets.ThemeColors;
import bundlescope.webgpu.type.Mode;
import java.util.Collections;
import java.util.Comparator;
import java.util.LongSummaryStatistics;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/// Draws each mode's CPU time against a param, with its spread, and shades the break-even. Time is on a logarithmic
/// scale, and so is the param if its range is wide.
public final class SweepPlot extends Region {
    private static final double HEIGHT = 190;
    private static final double LEFT = 58;
    private static final double RIGHT = 64;
    private static final double TOP = 22;
    private static final double FOOT = 34;
    private static final double LINE_HEIGHT = 13;
    private static final double LEAST_LABEL_PITCH = 52;

    private final Canvas canvas = new Canvas();
    private final ThemeColors colors = new ThemeColors(this::draw);
    private final Sweep sweep;
    private final Sweep.Range range;
    private final double lowestPower;
    private final double highestPower;
    private Sweep.@Nullable Point hovered;

    public SweepPlot(Sweep sweep) {
        this.sweep = sweep;
        range = new Sweep.Range(
                sweep.param(),
                sweep.points().getFirst().value(),
                sweep.points().getLast().value(),
                false);
        LongSummaryStatistics times = sweep.points().stream()
                .flatMap(point -> Stream.of(Mode.values()).map(mode -> cpu(point, mode)))
                .mapToLong(Spread::median)
                .summaryStatistics();
        lowestPower = Math.floor(Math.log10((double) Math.max(100, times.getMin())));
        highestPower = Math.max(lowestPower + 1, Math.ceil(Math.log10((double) times.getMax())));
        setId("sweep-plot");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText("Chart of CPU time against " + sweep.param() + ". " + sweep.verdict());
        setMinHeight(HEIGHT);
        setPrefHeight(HEIGHT);
        canvas.setManaged(false);
        canvas.widthProperty().bind(widthProperty());
        canvas.setHeight(HEIGHT);
        getChildren().addAll(canvas, colors);
        widthProperty().subscribe((_, _) -> draw());
        setOnMouseMoved(mouse -> hover(Collections.min(
                sweep.points(), Comparator.comparingDouble(point -> Math.abs(x(point.value()) - mouse.getX())))));
        setOnMouseExited(_ -> hover(null));
    }

    private static Spread cpu(Sweep.Point point, Mode mode) {
        return point.result().timing(mode).cpu();
    }

    private void hover(Sweep.@Nullable Point point) {
        hovered = point;
        draw();
    }

    private double x(double value) {
        double start = scaled(range.from());
        double length = scaled(range.to()) - start;
        return Math.round(LEFT + (length == 0 ? 0.5 : (scaled(value) - start) / length) * (getWidth() - LEFT - RIGHT));
    }

    private double scaled(double value) {
        return range.isWide() ? Math.log(range.from() == 0 ? value + 1 : value) : value;
    }

    private double y(double nanos) {
        double share = Math.clamp((Math.log10(Math.max(1, nanos)) - lowestPower) / (highestPower - lowestPower), 0, 1);
        return Math.round(HEIGHT - FOOT - share * (HEIGHT - FOOT - TOP));
    }

    private void draw() {
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, canvas.getWidth(), HEIGHT);
        g.setFont(Fonts.text(10.5));
        g.setTextBaseline(VPos.CENTER);
        drawAxes(g);
        sweep.breakEven().ifPresent(between -> drawBreakEven(g, between));
        double free = TOP;
        Sweep.Point last = sweep.points().getLast();
        for (Mode mode : Stream.of(Mode.values())
                .sorted(Comparator.comparingLong(each -> -cpu(last, each).median()))
                .toList()) {
            drawMode(g, mode);
            double labelY = Math.max(free, y((double) cpu(last, mode).median()));
            g.setTextAlign(TextAlignment.LEFT);
            g.fillText(mode.idlName(), x(last.value()) + 9, labelY);
            free = labelY + LINE_HEIGHT;
        }
        if (hovered != null) {
            drawValues(g, hovered);
        }
    }

    private void drawAxes(GraphicsContext g) {
        g.setTextAlign(TextAlignment.RIGHT);
        for (double power = lowestPower; power <= highestPower; power++) {
            double nanos = Math.pow(10, power);
            g.setFill(colors.get("-color-border-muted"));
            g.fillRect(LEFT, y(nanos), getWidth() - LEFT - RIGHT, 1);
            g.setFill(colors.get("-color-fg-muted"));
            g.fillText(Times.format(nanos), LEFT - 7, y(nanos));
        }
        g.setTextAlign(TextAlignment.CENTER);
        double free = 0;
        for (Sweep.Point point : sweep.points()) {
            if (x(point.value()) >= free) {
                g.fillText(Words.number(point.value()), x(point.value()), HEIGHT - FOOT + 11);
                free = x(point.value()) + LEAST_LABEL_PITCH;
            }
        }
        g.fillText("CPU time of a frame against " + sweep.param(), (LEFT + getWidth() - RIGHT) / 2, HEIGHT - 7);
    }

    private void drawBreakEven(GraphicsContext g, Sweep.BreakEven between) {
        double left = x(Math.min(between.noGain(), between.gain()));
        double right = x(Math.max(between.noGain(), between.gain()));
        g.setFill(colors.get("-color-accent-subtle"));
        g.fillRect(left, TOP, right - left, HEIGHT - FOOT - TOP);
        g.setFill(colors.get("-color-accent-fg"));
        g.setTextAlign(TextAlignment.CENTER);
        g.fillText("break-even", (left + right) / 2, TOP + 9);
    }

    private void drawMode(GraphicsContext g, Mode mode) {
        ModeLine line = ModeLine.of(mode);
        Color color = colors.get(line.color());
        g.beginPath();
        for (Sweep.Point point : sweep.points()) {
            Spread cpu = cpu(point, mode);
            double x = x(point.value());
            g.setFill(color.deriveColor(0, 1, 1, 0.35));
            g.fillRect(x - 1, y((double) cpu.high()), 2, y((double) cpu.low()) - y((double) cpu.high()));
            g.setFill(color);
            g.fillOval(x - 2.5, y((double) cpu.median()) - 2.5, 5, 5);
            g.lineTo(x, y((double) cpu.median()));
        }
        line.stroke(g, colors);
    }

    private void drawValues(GraphicsContext g, Sweep.Point point) {
        g.setFill(colors.get("-color-fg-subtle"));
        g.fillRect(x(point.value()), TOP, 1, HEIGHT - FOOT - TOP);
        String times = Stream.of(Mode.values())
                .map(mode ->
                        mode.idlName() + " " + Times.format(cpu(point, mode).median()))
                .collect(Collectors.joining("  ·  "));
        g.setFill(colors.get("-color-fg-default"));
        g.setTextAlign(TextAlignment.LEFT);
        g.fillText(
                "%s = %s (%s)  ·  %s"
                        .formatted(
                                sweep.param(),
                                Words.number(point.value()),
                                Words.count(point.result().draws(), "draw"),
                                times),
                LEFT,
                LINE_HEIGHT / 2 + 1);
    }
}
