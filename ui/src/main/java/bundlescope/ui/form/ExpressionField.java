package bundlescope.ui.form;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import bundlescope.scene.Spelling;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.expression.ExpressionException;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.json.JsonString;
import bundlescope.ui.widgets.Widgets;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/// A number or an expression, with the value that it has now. Text that is neither is explained and not stored.
final class ExpressionField extends VBox {
    private static final Pattern NUMBER = Pattern.compile("-?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?");
    private static final MathContext SHOWN_DIGITS = new MathContext(4);

    private final Value value;
    private final ValueType.Scalar type;
    private final CustomTextField text = new CustomTextField();
    private final Label result = Widgets.label("", "field-result");
    private final Label problem = Widgets.wrapped("", "field-problem");

    ExpressionField(Value value, ValueType.Scalar type) {
        this.value = value;
        this.type = type;
        value.identify(text).getStyleClass().add("mono");
        text.setText(textOf(value.written()));
        text.setPromptText(textOf(value.field().defaultValue()));
        text.setRight(result);
        if (type instanceof ValueType.Numeric && takesExpressions()) {
            String help = text.getTooltip().getText();
            text.getTooltip()
                    .setOnShowing(_ -> text.getTooltip()
                            .setText(help + "\nUp and Down change a number. An expression may use "
                                    + String.join(", ", names().keySet()) + ", and functions such as sin."));
        }
        text.setPrefColumnCount(3);
        Inputs.live(text, this::store);
        text.addEventFilter(KeyEvent.KEY_PRESSED, this::stepWithArrows);
        Widgets.showWhen(problem, problem.textProperty().isNotEmpty());
        getChildren().addAll(text, problem);
        value.form().onRefresh(this::showResult);
    }

    static String textOf(@Nullable Json value) {
        return value == null ? "" : value instanceof JsonString(String text) ? text : value.toString();
    }

    /// What typed text is stored as: a literal where it is one, and else an expression.
    ///
    /// @throws ExpressionException if it does not parse, or uses a name that is not among `names`
    static Json parse(String text, Map<String, Double> names) {
        if (NUMBER.matcher(text).matches()) {
            return Json.of(Double.parseDouble(text));
        }
        Expression expression = Expression.parse(text);
        for (String name : expression.names()) {
            if (!names.containsKey(name)) {
                throw new ExpressionException("unknown name " + name + Spelling.hint(name, names.keySet()), 0);
            }
        }
        return expression instanceof Expression.Truth(boolean truth) ? Json.of(truth) : Json.of(text);
    }

    private void store(String typed) {
        String wanted = typed.strip();
        String trouble = "";
        try {
            if (!wanted.isEmpty()) {
                Json parsed = parse(wanted, names());
                if (parsed instanceof JsonString && !takesExpressions()) {
                    trouble = "expected a number";
                } else {
                    value.change(parsed);
                }
            } else if (value.field().required()) {
                trouble = "expected " + type.describe();
            } else {
                value.change(null);
            }
        } catch (ExpressionException broken) {
            trouble = String.valueOf(broken.getMessage());
        }
        problem.setText(trouble);
        text.pseudoClassStateChanged(Styles.STATE_DANGER, !trouble.isEmpty());
        showResult();
    }

    /// Steps do. The canvas, the device and the params take only literals and the names of flags.
    private boolean takesExpressions() {
        return type instanceof ValueType.Flags || Step.enclosing(value.at()).isPresent();
    }

    private Map<String, Double> names() {
        Map<String, Double> names = value.form().namesAt(value.at());
        if (type instanceof ValueType.Flags flags) {
            flags.bits().forEach((name, bit) -> names.put(name, (double) bit));
        }
        return names;
    }

    private void showResult() {
        result.setText(problem.getText().isEmpty() ? resultOf(value.written(), type, this::names) : "");
    }

    /// What an expression comes to, such as `= 0.25`; empty for a literal.
    static String resultOf(@Nullable Json value, ValueType.Scalar type, Supplier<Map<String, Double>> names) {
        return !(value instanceof JsonString written)
                ? ""
                : Expression.tryOf(written).stream()
                        .flatMapToDouble(expression -> expression.valueWith(names.get()).stream())
                        .mapToObj(number -> "= " + format(number, type))
                        .findFirst()
                        .orElse("");
    }

    private static String format(double number, ValueType.Scalar type) {
        if (type instanceof ValueType.Bool) {
            return Boolean.toString(Expression.isTruthy(number));
        }
        if (!Double.isFinite(number)) {
            return Double.toString(number);
        }
        boolean whole = number == Math.rint(number) || (type instanceof ValueType.Numeric numeric && numeric.isWhole());
        return JsonNumber.format(whole ? (double) (long) number : new BigDecimal(number, SHOWN_DIGITS).doubleValue());
    }

    /// Up and Down change a plain number by one, or by a tenth where it may have a fraction; ten times that with Shift.
    private void stepWithArrows(KeyEvent key) {
        boolean vertical = key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN;
        if (vertical
                && !key.isAltDown()
                && type instanceof ValueType.Numeric numeric
                && value.effective() instanceof JsonNumber(double number)
                && Double.isFinite(number)) {
            BigDecimal step = BigDecimal.valueOf(key.getCode() == KeyCode.UP ? 1 : -1)
                    .scaleByPowerOfTen((numeric.isWhole() ? 0 : -1) + (key.isShiftDown() ? 1 : 0));
            double next = BigDecimal.valueOf(number).add(step).doubleValue();
            text.setText(JsonNumber.format(Math.clamp(next, numeric.min(), numeric.max())));
            text.selectAll();
            key.consume();
        }
    }
}
