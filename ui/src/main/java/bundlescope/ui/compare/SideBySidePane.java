package bundlescope.ui.compare;

import bundlescope.debugger.compare.Rivals;
import bundlescope.debugger.compare.Spread;
import bundlescope.debugger.compare.Twins;
import bundlescope.debugger.compare.Verdict;
import bundlescope.debugger.text.Times;
import bundlescope.debugger.text.Words;
import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.picture.ParamSliders;
import bundlescope.ui.picture.PictureView;
import bundlescope.ui.widgets.EmptyState;
import bundlescope.ui.widgets.LiveText;
import bundlescope.ui.widgets.Segmented;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Workspace;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// The Side by side pane: the scene drawn directly and from bundles, whether the pictures agree, and what each costs.
public final class SideBySidePane extends BorderPane {
    /// Figures that change faster than this cannot be read.
    private static final javafx.util.Duration REFRESH = javafx.util.Duration.millis(250);

    private final SideBySideModel model;
    private final Half direct = new Half("direct-side", "Direct");
    private final Half bundled = new Half("bundled-side", "Bundled");
    private final Label agreement = Widgets.label("", "statement");
    private final BooleanProperty whatIf = new SimpleBooleanProperty();
    private final PauseTransition refresh = new PauseTransition(REFRESH);
    private long differing = -1;

    private SideBySidePane(Workspace workspace, ObservableValue<Boolean> seen) {
        model = new SideBySideModel(workspace, seen);
        agreement.setId("agreement");
        var modes = new Segmented<>(
                model.modeProperty(),
                List.of(Mode.REPLAY, Mode.NATIVE),
                Mode::idlName,
                mode -> Words.capitalized(Verdict.meaningOf(mode)));
        modes.setId("bundled-mode");
        HBox tools =
                Widgets.toolbar(agreement, Widgets.spacer(), Widgets.showWhen(WhatIf.button(workspace), whatIf), modes);
        var halves = Widgets.styled(new HBox(direct, bundled), "halves");
        var content = new BorderPane(halves, tools, null, null, null);
        content.visibleProperty().bind(model.showingProperty().isNotNull());
        var empty = new EmptyState(Feather.COLUMNS, "", "");
        empty.visibleProperty().bind(model.showingProperty().isNull());
        model.troubleProperty()
                .subscribe(why ->
                        empty.setText(why.isEmpty() ? "Starting both sides…" : "Nothing to put side by side", why));
        var stack = new StackPane(content, empty);
        stack.setMinSize(0, 0);
        setCenter(stack);
        setBottom(new ParamSliders(workspace.playback().params()));
        for (Half half : List.of(direct, bundled)) {
            half.view
                    .selectedPixelProperty()
                    .bindBidirectional(workspace.selection().pixelProperty());
            workspace.document().openingsProperty().subscribe((_, _) -> half.view.fit());
        }
        model.showingProperty().subscribe(this::show);
        refresh.setOnFinished(_ -> showCosts());
        workspace.onClose(refresh::stop);
    }

    public static void install(Shell shell) {
        var seen = new SimpleBooleanProperty();
        DockedPane docked = shell.addPane(
                Side.CENTER, "side-by-side", "Side by side", () -> new SideBySidePane(shell.workspace(), seen));
        docked.setHelp("The scene drawn directly and from bundles, at the same frame");
        seen.bind(docked.showingProperty());
    }

    private void show() {
        if (model.showingProperty().get() instanceof SideBySideModel.Showing showing) {
            Twins.Pair pair = showing.pair();
            direct.view.pictureProperty().set(pair.direct().picture());
            bundled.view.pictureProperty().set(pair.bundled().picture());
            whatIf.set(showing.rivals() != null && showing.rivals().whatIf());
            bundled.title.setText(whatIf.get() ? "What if bundled?" : "Bundled");
            showAgreement(pair.direct().picture() == null && pair.bundled().picture() == null ? -2 : pair.differing());
            refresh.play();
        }
    }

    /// @param pixels that differ; negative where there is no picture
    private void showAgreement(long pixels) {
        if (pixels != differing) {
            differing = pixels;
            agreement.setText(
                    pixels < 0
                            ? "No picture"
                            : pixels == 0
                                    ? "Identical pictures"
                                    : "The pictures differ in " + Words.count(pixels, "pixel"));
            agreement.setGraphic((pixels < 0 ? Tone.NEUTRAL : pixels == 0 ? Tone.SUCCESS : Tone.DANGER).icon());
        }
    }

    private void showCosts() {
        SideBySideModel.Showing showing = model.showingProperty().get();
        Rivals rivals = showing == null ? null : showing.rivals();
        Mode mode = model.modeProperty().get();
        direct.describe(Mode.DIRECT, rivals == null ? 0 : rivals.directCalls());
        bundled.describe(mode, rivals == null ? 0 : rivals.census().calls());
        Optional<Spread> left = model.cost(Mode.DIRECT);
        Optional<Spread> right = model.cost(mode);
        if (rivals != null && left.isPresent() && right.isPresent()) {
            long most = Math.max(1, Math.max(left.get().median(), right.get().median()));
            direct.showCost(left.get(), most);
            bundled.showCost(right.get(), most);
        } else {
            String why = rivals == null ? "A scene with errors is not timed" : "Timed while the scene plays";
            List.of(direct, bundled).forEach(half -> half.showUntimed(why));
        }
    }

    /// One side: its name, its picture, and its cost as figures and as a bar.
    private static final class Half extends VBox {
        private final Label title;
        private final Label meaning = Widgets.label("", "muted", "small");
        private final PictureView view = new PictureView();
        private final LiveText cost = new LiveText(90, "mono", "total");
        private final Label calls = Widgets.label("", "muted", "small");
        private final LiveText spread = new LiveText(205, "muted", "small");
        private final ProgressBar bar = Widgets.styled(new ProgressBar(0), "cost-bar");

        Half(String id, String name) {
            setId(id);
            getStyleClass().add("half");
            title = Widgets.label(name, "strong");
            title.setMinWidth(USE_PREF_SIZE);
            view.setAccessibleText(name + " picture");
            spread.setMinWidth(0);
            bar.setMaxWidth(Double.MAX_VALUE);
            bar.setAccessibleText(name + " CPU time, as a share of the dearer side's");
            var figures = new VBox(Widgets.styled(new HBox(cost, Widgets.spacer(), calls), "cost-row"), bar, spread);
            getChildren()
                    .addAll(
                            Widgets.styled(new HBox(title, meaning), "half-title"),
                            view,
                            Widgets.styled(figures, "half-figures"));
            setVgrow(view, Priority.ALWAYS);
            HBox.setHgrow(this, Priority.ALWAYS);
            setMinSize(0, 0);
            setPrefWidth(0);
        }

        void describe(Mode mode, double callCount) {
            meaning.setText((mode == Mode.DIRECT ? "" : mode.idlName() + ", ") + Verdict.meaningOf(mode));
            calls.setText(callCount == 0 ? "" : Words.count(Math.round(callCount), "call"));
        }

        void showCost(Spread cpu, long most) {
            cost.textProperty().set(Times.format(cpu.median()) + " CPU");
            spread.textProperty().set("80% of frames: " + cpu.range());
            bar.setProgress((double) cpu.median() / (double) most);
        }

        void showUntimed(String why) {
            cost.textProperty().set("–");
            spread.textProperty().set(why);
            bar.setProgress(0);
        }
    }
}
