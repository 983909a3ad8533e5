package bundlescope.ui.debug;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import bundlescope.debugger.step.Overlay;
import bundlescope.debugger.step.StepView;
import bundlescope.ui.frame.Action;
import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.MenuName;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.picture.PicturePane;
import bundlescope.ui.widgets.EmptyState;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import java.util.List;
import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// The controls for stepping, under the picture.
public final class StepBar extends VBox {
    private static final int MOST_FRAMES = 1_000_000;

    private final Stepping stepping;
    private final Slider slider = new Slider();
    private final Label text = Widgets.label("", "mono");
    private final Label count = Widgets.label("", "muted", "small");
    private final FlowPane legend = Widgets.styled(new FlowPane(), "step-legend");
    private final ComboBox<String> surfaces = Widgets.describe(new ComboBox<>(), "The attachment to show");

    /// True while the controls are being set to what the model says.
    private boolean isFollowing;

    private StepBar(Stepping stepping, List<Action> moves) {
        this.stepping = stepping;
        Widgets.styled(this, "step-bar");
        slider.setId("step-slider");
        slider.setBlockIncrement(1);
        Widgets.describe(slider, "The command after which the picture is shown");
        slider.valueProperty().subscribe((_, value) -> {
            if (!isFollowing) {
                stepping.positionProperty().set((int) Math.round(value.doubleValue()));
            }
        });
        HBox.setHgrow(slider, Priority.ALWAYS);
        text.setId("step-text");
        count.setMinWidth(USE_PREF_SIZE);
        var buttons = Widgets.styled(new HBox(moves.stream().map(Action::button).toArray(Node[]::new)), "transport");
        var remark = Widgets.wrapped("", "small");
        remark.setId("step-remark");
        remark.setGraphic(Tone.WARNING.icon());
        remark.textProperty().bind(stepping.remarkProperty());
        getChildren()
                .addAll(
                        Widgets.styled(new HBox(buttons, slider, count, frameChoice()), "step-row"),
                        text,
                        Widgets.showWhen(remark, stepping.remarkProperty().isNotEmpty()),
                        Widgets.showWhen(legend, Bindings.isNotEmpty(legend.getChildren())));
        stepping.stopProperty().subscribe(this::show);
        stepping.positionProperty().subscribe(position -> following(() -> slider.setValue(position.doubleValue())));
    }

    public static void install(Shell shell) {
        shell.addStylesheet(StepBar.class, "debug.css");
        Stepping stepping = Stepping.of(shell.workspace());
        var toggle = Action.toggle("Step through this frame", stepping.activeProperty())
                .shortcut("F7");
        List<Action> moves = List.of(
                new Action("Previous draw", () -> stepping.move(-1, true))
                        .icon(Feather.CHEVRONS_LEFT)
                        .shortcut("Shift+F10"),
                new Action("Previous command", () -> stepping.move(-1, false))
                        .icon(Feather.CHEVRON_LEFT)
                        .shortcut("Shift+F11"),
                new Action("Next command", () -> stepping.move(1, false))
                        .icon(Feather.CHEVRON_RIGHT)
                        .shortcut("F11"),
                new Action("Next draw", () -> stepping.move(1, true))
                        .icon(Feather.CHEVRONS_RIGHT)
                        .shortcut("F10"));
        shell.addActions(MenuName.DEBUG, toggle);
        shell.addActions(MenuName.DEBUG, moves.toArray(Action[]::new));
        shell.onLink("stepping", _ -> stepping.activeProperty().set(true));
        var bar = new StepBar(stepping, moves);
        PicturePane picture = PicturePane.of(shell);
        picture.bars().add(Widgets.showWhen(bar, stepping.activeProperty()));
        picture.tools().addAll(bar.tools());
        stepping.activeProperty()
                .subscribe((_, on) -> shell.pane("picture").filter(_ -> on).ifPresent(DockedPane::show));
    }

    /// For the panes that have nothing to show until stepping starts.
    static EmptyState invitation(Stepping stepping, Feather icon, String title, String hint) {
        var start = Widgets.button(
                "Step through this frame",
                "Pause, and choose any command (F7)",
                () -> stepping.activeProperty().set(true));
        return new EmptyState(
                icon,
                title,
                hint,
                Widgets.showWhen(start, stepping.activeProperty().not()));
    }

    private List<Node> tools() {
        var toggle = Widgets.describe(
                new ToggleButton("Step through", new FontIcon(Feather.CROSSHAIR)),
                "Pause, and see the picture after any command (F7)");
        toggle.setId("step-toggle");
        toggle.setMinWidth(USE_PREF_SIZE);
        toggle.selectedProperty().bindBidirectional(stepping.activeProperty());
        var overlay = Widgets.describe(
                new ComboBox<>(FXCollections.observableArrayList(Overlay.values())), "What is drawn over the picture");
        overlay.setId("step-overlay");
        overlay.valueProperty().bindBidirectional(stepping.overlayProperty());
        surfaces.setId("step-surface");
        surfaces.valueProperty().subscribe((_, name) -> {
            if (!isFollowing) {
                stepping.surfaceProperty().set(name);
            }
        });
        return List.of(
                Widgets.styled(toggle, Styles.SMALL),
                Widgets.showWhen(Widgets.styled(overlay, "step-choice"), stepping.activeProperty()),
                Widgets.showWhen(
                        Widgets.styled(surfaces, "step-choice"),
                        Bindings.size(surfaces.getItems()).greaterThan(1)));
    }

    private Node frameChoice() {
        var spinner =
                Widgets.describe(new Spinner<Integer>(-1, MOST_FRAMES, 0), "The frame to step through; -1 is setup");
        spinner.setId("step-frame");
        spinner.setEditable(true);
        spinner.getEditor().setTextFormatter(new TextFormatter<>(change -> {
            if (!change.getControlNewText().matches("-?\\d{0,7}")) {
                change.setText("");
            }
            return change;
        }));
        spinner.valueProperty()
                .subscribe((_, number) -> stepping.frameProperty().set(requireNonNullElse(number, 0)));
        stepping.frameProperty()
                .when(stepping.activeProperty())
                .subscribe(number -> spinner.getValueFactory().setValue(number.intValue()));
        var label = Widgets.label("frame", "muted", "small");
        label.setMinWidth(USE_PREF_SIZE);
        return Widgets.styled(new HBox(label, Widgets.styled(spinner, "step-number")), "step-row");
    }

    private void show(@Nullable Stop stop) {
        StepView.Image image = stop == null ? null : stop.view().image();
        text.setText(stop == null ? "" : stop.text());
        count.setText(
                stop == null
                        ? ""
                        : String.format(
                                Locale.ROOT,
                                "%,d of %,d",
                                stop.index() + 1,
                                stop.events().size()));
        legend.getChildren()
                .setAll(
                        image == null
                                ? List.of()
                                : image.legend().stream().map(StepBar::key).toList());
        following(() -> {
            slider.setMax(stop == null ? 0 : stop.events().size() - 1);
            slider.setValue(stepping.positionProperty().get());
            List<String> names = stop == null
                    ? List.of()
                    : List.copyOf(stop.view().surfaces().values());
            if (!names.equals(surfaces.getItems())) {
                surfaces.setValue(null);
                surfaces.getItems().setAll(names);
            }
            surfaces.setValue(
                    stop == null || image == null
                            ? null
                            : stop.view().surfaces().get(image.surface()));
        });
    }

    private static Label key(StepView.Key key) {
        Label label = Widgets.label(key.meaning(), "small");
        label.setGraphic(swatch(key.color() >> 16 & 0xFF, key.color() >> 8 & 0xFF, key.color() & 0xFF));
        return label;
    }

    static Node swatch(int red, int green, int blue) {
        return Widgets.styled(new Rectangle(10, 10, Color.rgb(red, green, blue)), "swatch");
    }

    private void following(Runnable change) {
        isFollowing = true;
        change.run();
        isFollowing = false;
    }
}
