package bundlescope.ui.compare;

import bundlescope.debugger.compare.Csv;
import bundlescope.scene.AtomicFile;
import bundlescope.scene.Param;
import bundlescope.ui.frame.Action;
import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.JobView;
import bundlescope.ui.frame.MenuName;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.widgets.Badge;
import bundlescope.ui.widgets.EmptyState;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Jobs;
import bundlescope.ui.workspace.Workspace;
import java.util.List;
import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// The Compare pane: starts measurements, and shows what they found.
public final class ComparePane extends BorderPane {
    /// The height that shows a report without a sweep whole, and that which shows a sweep's plot too.
    private static final double REPORT_HEIGHT = 340;

    private static final double SWEEP_HEIGHT = 430;

    private final Shell shell;
    private final CompareModel model;
    private final Action compare;
    private final Action sweep;
    private final Action inBrowser;
    private @Nullable CompareReport report;

    private ComparePane(Shell shell) {
        this.shell = shell;
        Workspace workspace = shell.workspace();
        model = modelOf(shell);
        BooleanBinding busy = model.runningProperty().isNotNull().or(shell.startPageShowingProperty());
        ReadOnlyObjectProperty<List<Param>> params =
                workspace.playback().params().declaredProperty();
        compare = new Action("Compare with and without bundles", inView(model::compare))
                .shortcut("Shortcut+M")
                .disabledWhen(busy);
        sweep = new Action("Sweep a param…", inView(() -> SweepSheet.show(shell, model::sweep)))
                .disabledWhen(
                        busy.or(Bindings.createBooleanBinding(() -> params.get().isEmpty(), params)));
        inBrowser = new Action("Measure in my browser", inView(model::measureInBrowser)).disabledWhen(busy);
    }

    public static void install(Shell shell) {
        var pane = new ComparePane(shell);
        shell.addStylesheet(ComparePane.class, "compare.css");
        DockedPane docked = shell.addPane(Side.BOTTOM, "compare", "Compare", pane::build);
        docked.setHelp("Should I bundle this? The scene timed with and without bundles");
        var bundle = new Action(WhatIf.TITLE, () -> WhatIf.apply(shell.workspace()))
                .disabledWhen(shell.startPageShowingProperty());
        shell.addActions(MenuName.RUN, pane.compare, pane.sweep, pane.inBrowser, bundle);
        Runnable makeRoom = () -> {
            CompareModel.Measured measured = pane.model.measuredProperty().get();
            double height = measured == null || !docked.isShowing()
                    ? 0
                    : measured.sweep() == null ? REPORT_HEIGHT : SWEEP_HEIGHT;
            shell.dock(Side.BOTTOM).wantedSizeProperty().set(height);
        };
        docked.showingProperty().subscribe(makeRoom);
        pane.model.measuredProperty().subscribe(makeRoom);
    }

    static CompareModel modelOf(Shell shell) {
        return shell.workspace().shared(CompareModel.class, workspace -> new CompareModel(workspace, shell::browse));
    }

    private Runnable inView(Runnable action) {
        return () -> {
            shell.pane("compare").ifPresent(DockedPane::show);
            action.run();
        };
    }

    private Node build() {
        BooleanBinding nothing = model.measuredProperty().isNull();
        var csv = new Action("Save the figures as CSV…", this::saveCsv)
                .icon(Feather.FILE_TEXT)
                .disabledWhen(nothing);
        var png = new Action("Save the report as PNG…", this::savePng)
                .icon(Feather.IMAGE)
                .disabledWhen(nothing);
        ObservableValue<Boolean> whatIf = Bindings.createBooleanBinding(
                () -> model.measuredProperty().get() instanceof CompareModel.Measured measured
                        && measured.result().rivals().whatIf()
                        && !model.staleProperty().get(),
                model.measuredProperty(),
                model.staleProperty());
        Button start = compare.button("Compare", "Time the scene in all three modes, which take turns");
        HBox tools = Widgets.toolbar(
                named(Widgets.styled(start, "accent"), "compare"),
                named(sweep.button("Sweep…", "Compare at many values of a param, to find the break-even"), "sweep"),
                named(
                        inBrowser.button(
                                "Measure in my browser", "Open a page that times both ways in your own browser"),
                        "measure-in-browser"),
                Widgets.showWhen(WhatIf.button(shell.workspace()), whatIf),
                Widgets.showWhen(new Badge("Scene changed", Tone.WARNING), model.staleProperty()),
                Widgets.spacer(),
                named(csv.button(), "save-csv"),
                named(png.button(), "save-png"));
        setTop(new VBox(tools, progress(), trouble()));
        model.measuredProperty().subscribe(this::showReport);
        showReport();
        return this;
    }

    private Node progress() {
        var row = Widgets.styled(new HBox(), "compare-strip");
        model.runningProperty()
                .subscribe(request -> row.getChildren()
                        .setAll(
                                request == null
                                        ? List.of()
                                        : List.of(new JobView(new Jobs.Job("Measuring", request)))));
        return Widgets.showWhen(row, model.runningProperty().isNotNull());
    }

    private Node trouble() {
        Label label = Widgets.wrapped("", "statement", "compare-strip");
        label.setGraphic(Tone.WARNING.icon());
        label.setMaxWidth(Double.MAX_VALUE);
        label.textProperty().bind(model.troubleProperty());
        return Widgets.showWhen(label, model.troubleProperty().isNotEmpty());
    }

    private void showReport() {
        CompareModel.Measured measured = model.measuredProperty().get();
        report = measured == null
                ? null
                : new CompareReport(measured, shell.workspace().selection());
        Node empty = new EmptyState(
                Feather.COLUMNS,
                "Should this be bundled?",
                "Compare times the scene with and without bundles. One that has none gets its steady draws bundled.");
        empty.visibleProperty()
                .bind(model.troubleProperty()
                        .isEmpty()
                        .and(model.runningProperty().isNull()));
        setCenter(report == null ? empty : Widgets.scrolling(report));
    }

    private void saveCsv() {
        CompareModel.Measured measured =
                Objects.requireNonNull(model.measuredProperty().get());
        shell.saveAs(
                "the figures",
                "CSV tables",
                "-compare.csv",
                file -> AtomicFile.write(file, Csv.of(measured.result(), measured.sweep(), measured.browser())));
    }

    private void savePng() {
        shell.saveAs(
                "the report",
                "PNG pictures",
                "-compare.png",
                Objects.requireNonNull(report).picture()::savePng);
    }

    private static Node named(Node node, String id) {
        node.setId(id);
        return node;
    }
}
