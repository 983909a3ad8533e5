package bundlescope.ui.compare;

import bundlescope.debugger.compare.Census;
import bundlescope.debugger.compare.Comparison;
import bundlescope.debugger.compare.Difference;
import bundlescope.debugger.compare.Sweep;
import bundlescope.debugger.compare.Tables;
import bundlescope.debugger.compare.Verdict;
import bundlescope.debugger.measure.BrowserFigures;
import bundlescope.scene.run.Picture;
import bundlescope.ui.chart.SweepPlot;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Selection;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Transform;

/// All that has been measured of a scene, as one page: the verdict, the tables, the sweep, and what to beware of.
final class CompareReport extends VBox {
    private static final int MOST_BUNDLES = 12;

    CompareReport(CompareModel.Measured measured, Selection selection) {
        getStyleClass().add("compare-report");
        Comparison result = measured.result();
        getChildren().add(statement(Verdict.of(result), toneOf(result.saving().kind()), "verdict"));
        var tables = Widgets.styled(new FlowPane(new FigureTable(Tables.modes(result))), "figure-tables");
        tables.setRowValignment(VPos.TOP);
        if (measured.browser() instanceof BrowserFigures browser) {
            tables.getChildren().add(Widgets.styled(new FigureTable(Tables.browser(browser)), "browser-figures"));
        }
        tables.getChildren().addAll(new FigureTable(Tables.oneOffCosts(result)), bundles(result, selection));
        getChildren().add(tables);
        var remarks = new ArrayList<>(Verdict.cautions(result));
        if (measured.browser() instanceof BrowserFigures browser) {
            remarks.add(Verdict.method(browser));
        }
        if (measured.sweep() instanceof Sweep sweep) {
            getChildren()
                    .addAll(1, List.of(statement(sweep.verdict(), Tone.ACCENT, "sweep-verdict"), new SweepPlot(sweep)));
            tables.getChildren().add(new FigureTable(Tables.sweep(sweep)));
            remarks.addAll(sweep.skipped());
        }
        remarks.add(Verdict.method(result));
        var notes = Widgets.styled(new VBox(), "remarks");
        remarks.forEach(remark -> notes.getChildren().add(Widgets.wrapped(remark, "muted", "small")));
        getChildren().add(notes);
    }

    /// The whole page at twice its size, however little of it is scrolled into view.
    Picture picture() {
        var parameters = new SnapshotParameters();
        parameters.setTransform(Transform.scale(2, 2));
        Image image = snapshot(parameters, null);
        int width = (int) image.getWidth();
        int[] pixels = new int[width * (int) image.getHeight()];
        image.getPixelReader()
                .getPixels(0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return new Picture(width, (int) image.getHeight(), pixels);
    }

    /// The name of a bundle leads to the step that finishes it, unless the scene has no such step yet.
    private static Node bundles(Comparison result, Selection selection) {
        List<Census.Group> groups = result.rivals().census().bundles();
        return new FigureTable(
                Tables.bundles(result, MOST_BUNDLES),
                (row, name) -> result.rivals().whatIf() || row >= MOST_BUNDLES
                        ? Widgets.label(name)
                        : Widgets.link(
                                name,
                                "Select the step that finishes " + name,
                                () -> selection.select(groups.get(row).at())));
    }

    private static Node statement(String sentence, Tone tone, String id) {
        Label label = Widgets.wrapped(sentence, "strong", "statement");
        label.setGraphic(tone.icon());
        label.setId(id);
        return label;
    }

    private static Tone toneOf(Difference.Kind kind) {
        return switch (kind) {
            case GAIN -> Tone.SUCCESS;
            case LOSS -> Tone.WARNING;
            case NONE, UNKNOWN -> Tone.NEUTRAL;
        };
    }
}
