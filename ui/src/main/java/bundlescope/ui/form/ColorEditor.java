package bundlescope.ui.form;

import bundlescope.scene.Step;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.widgets.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.scene.control.ColorPicker;
import javafx.scene.paint.Color;

/// A colour, written as a list or as an object: a picker, above a field for each channel.
final class ColorEditor {
    private static final List<String> CHANNELS = List.of("r", "g", "b", "a");
    private static final double THOUSANDTHS = 1000;

    private ColorEditor() {}

    static boolean isColor(ValueType shape) {
        return shape instanceof ValueType.Dictionary dictionary
                && dictionary.name().equals("Color");
    }

    /// Whether the value is four plain channels.
    static boolean canEdit(Value value) {
        return switch (value.written()) {
            case JsonArray list ->
                list.size() == CHANNELS.size()
                        && Step.listOf(list, value.at()).stream().noneMatch(Step.Block.class::isInstance);
            case JsonObject object ->
                object.size() == CHANNELS.size() && object.keys().containsAll(CHANNELS);
            case null, default -> false;
        };
    }

    /// Opaque black, if the value is a colour.
    static Optional<Json> startOf(Value value) {
        return value.type().shapes().stream()
                .filter(ColorEditor::isColor)
                .findFirst()
                .map(_ -> JsonArray.ofNumbers(0, 0, 0, 1));
    }

    static FieldRow row(Value value) {
        boolean list = value.written() instanceof JsonArray;
        List<Value> channels = IntStream.range(0, CHANNELS.size())
                .mapToObj(i -> {
                    Pointer at = list ? value.at().child(i) : value.at().child(CHANNELS.get(i));
                    return value.part(at, value.name() + " " + CHANNELS.get(i), ValueType.Numeric.DOUBLE);
                })
                .toList();
        var picker = Widgets.styled(value.identify(new ColorPicker()), "mono");
        picker.setMaxWidth(Double.MAX_VALUE);
        value.form().onRefresh(() -> {
            if (!picker.isShowing()) {
                picker.setValue(colorOf(channels));
            }
        });
        picker.setOnAction(_ -> {
            if (!picker.getValue().equals(colorOf(channels))) {
                value.reshape(jsonOf(picker.getValue(), list));
            }
        });
        return Editors.beside(value, picker).below(ListEditors.inLine(channels, ValueType.Numeric.DOUBLE));
    }

    private static Color colorOf(List<Value> channels) {
        double[] rgba = channels.stream()
                .mapToDouble(channel -> Optional.ofNullable(channel.written()).flatMap(Expression::tryOf).stream()
                        .flatMapToDouble(expression ->
                                expression.valueWith(channel.form().namesAt(channel.at())).stream())
                        .filter(Double::isFinite)
                        .map(number -> Math.clamp(number, 0, 1))
                        .findFirst()
                        .orElse(0))
                .toArray();
        return new Color(rgba[0], rgba[1], rgba[2], rgba[3]);
    }

    private static Json jsonOf(Color color, boolean list) {
        double[] rgba = DoubleStream.of(color.getRed(), color.getGreen(), color.getBlue(), color.getOpacity())
                .map(channel -> Math.rint(channel * THOUSANDTHS) / THOUSANDTHS)
                .toArray();
        JsonObject object = JsonObject.EMPTY;
        for (int i = 0; i < rgba.length; i++) {
            object = object.with(CHANNELS.get(i), rgba[i]);
        }
        return list ? JsonArray.ofNumbers(rgba) : object;
    }
}
