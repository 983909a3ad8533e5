package bundlescope.ui.picture;

import bundlescope.scene.Param;
import bundlescope.scene.json.JsonNumber;
import bundlescope.ui.widgets.IconButton;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Params;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;

/// A slider and a field for each of the scene's params.
public final class ParamSliders extends HBox {
    /// A range that spans more than this ratio gets a logarithmic slider, so that its low end can be reached.
    private static final double WIDE_RATIO = 500;
    private static final int MOST_SLIDERS = 64;
    private static final double MOST_HEIGHT = 92;

    private final Params params;
    private final GridPane grid = Widgets.styled(new GridPane(), "param-grid");
    private final List<Runnable> refreshers = new ArrayList<>();

    public ParamSliders(Params params) {
        this.params = params;
        getStyleClass().add("params");
        var stretch = new ColumnConstraints();
        stretch.setHgrow(Priority.ALWAYS);
        grid.getColumnConstraints().addAll(new ColumnConstraints(), stretch);
        var scroll = Widgets.scrolling(grid);
        scroll.setMaxHeight(MOST_HEIGHT);
        scroll.setMinHeight(0);
        setHgrow(scroll, Priority.ALWAYS);
        setMinHeight(USE_PREF_SIZE);
        var reset = new IconButton(Feather.ROTATE_CCW, "Back to the scene's own values", params::reset);
        var keep = new IconButton(Feather.CHECK, "Write these values into the scene", params::keep);
        reset.disableProperty().bind(Bindings.isEmpty(params.overrides()));
        keep.disableProperty().bind(reset.disableProperty());
        getChildren().addAll(scroll, reset, keep);
        Widgets.showWhen(this, params.declaredProperty().map(declared -> !declared.isEmpty()));
        params.declaredProperty().subscribe(this::rebuild);
        params.overrides().subscribe(() -> refreshers.forEach(Runnable::run));
    }

    private void rebuild(List<Param> declared) {
        grid.getChildren().clear();
        refreshers.clear();
        declared.stream().limit(MOST_SLIDERS).forEach(this::addRow);
        refreshers.forEach(Runnable::run);
    }

    private void addRow(Param param) {
        boolean logarithmic = param.min() > 0 && param.max() / param.min() > WIDE_RATIO;
        DoubleUnaryOperator toSlider = logarithmic ? Math::log : DoubleUnaryOperator.identity();
        DoubleUnaryOperator fromSlider = logarithmic ? Math::exp : DoubleUnaryOperator.identity();
        var slider = new Slider(
                toSlider.applyAsDouble(param.min()), toSlider.applyAsDouble(Math.max(param.min(), param.max())), 0);
        double span = slider.getMax() - slider.getMin();
        slider.setBlockIncrement(param.isWhole() && !logarithmic ? Math.ceil(span / 100) : span / 50);
        slider.setPrefWidth(40);
        slider.setId("param-" + param.name());
        Widgets.describe(
                slider,
                "%s, from %s to %s"
                        .formatted(param.name(), JsonNumber.format(param.min()), JsonNumber.format(param.max())));
        var field = Widgets.describe(Widgets.styled(new TextField(), "mono"), "The value of " + param.name());
        field.setId("param-value-" + param.name());

        DoubleSupplier position = () -> rounded(param, fromSlider.applyAsDouble(slider.getValue()));
        var refreshing = new SimpleBooleanProperty();
        Runnable refresh = () -> {
            double value = params.overrides().getOrDefault(param.name(), param.value());
            field.setText(JsonNumber.format(value));
            if (position.getAsDouble() != value) {
                refreshing.set(true);
                slider.setValue(toSlider.applyAsDouble(Math.max(param.min(), value)));
                refreshing.set(false);
            }
        };
        slider.valueProperty().subscribe((_, _) -> {
            if (!refreshing.get()) {
                params.set(param.name(), position.getAsDouble());
            }
        });
        Runnable commit = () -> {
            parse(field.getText()).ifPresent(value -> params.set(param.name(), value));
            refresh.run();
        };
        field.setOnAction(_ -> commit.run());
        field.focusedProperty().subscribe((_, _) -> commit.run());
        refreshers.add(refresh);
        var name = Widgets.label(param.name(), "mono", "muted");
        name.setMaxWidth(140);
        grid.addRow(grid.getRowCount(), name, slider, field);
    }

    private static double rounded(Param param, double value) {
        return param.isWhole() || !Double.isFinite(value)
                ? Math.rint(value)
                : java.math.BigDecimal.valueOf(value)
                        .round(new java.math.MathContext(4))
                        .doubleValue();
    }

    private static OptionalDouble parse(String text) {
        try {
            double value = Double.parseDouble(text);
            return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
        } catch (NumberFormatException _) {
            return OptionalDouble.empty();
        }
    }
}
