package bundlescope.debugger.export;

import bundlescope.scene.Id;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.ElementType;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.expression.InfixOperator;
import bundlescope.scene.expression.MathFunction;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Writes the values of a step as JavaScript, by the catalogue's types. A value that does not fit its type is written
/// as the plain data that it is, for the browser to refuse.
final class Values {
    private static final Map<String, String> SPELLINGS =
            Map.of("PI", "Math.PI", "width", "canvas.width", "height", "canvas.height", "hash", "hash");

    private static final Set<InfixOperator> KEEP_WHOLE =
            Set.of(InfixOperator.ADD, InfixOperator.SUBTRACT, InfixOperator.MULTIPLY, InfixOperator.REMAINDER);

    private final Names names;
    private final int mostBytesShown;

    /// @param mostBytesShown longer data is cut short, for code that is only to be read
    Values(Names names, int mostBytesShown) {
        this.names = names;
        this.mostBytesShown = mostBytesShown;
    }

    Code of(Json value, ValueType declared) {
        return switch (declared.shapeFor(value)) {
            case ValueType.Scalar type -> Code.of(expression(value, type));
            case ValueType.Reference _ when value instanceof JsonString(String id) -> Code.of(id(id));
            case ValueType.Text _ -> text(value);
            case ValueType.Sequence list -> list(value, list.item());
            case ValueType.Dictionary type when value instanceof JsonObject object -> dictionary(object, type);
            case ValueType.Mapping(ValueType member)
            when value instanceof JsonObject object ->
                Code.group(
                        "{",
                        object.keys().stream()
                                .map(key -> member(object, key, member))
                                .toList(),
                        "}");
            case ValueType.Data _ -> data(value);
            case null, default -> Code.of(Escapes.data(value));
        };
    }

    private static Code text(Json value) {
        String text = value.asText();
        return Code.of(text == null ? Escapes.data(value) : Escapes.string(text));
    }

    Code dictionary(JsonObject object, ValueType.Dictionary type) {
        List<Code> members = object.keys().stream()
                .map(key -> member(object, key, type.field(key).map(Field::type).orElse(null)))
                .toList();
        return Code.group("{", members, "}");
    }

    private Code member(JsonObject object, String key, @Nullable ValueType type) {
        Json value = object.value(object.keys().indexOf(key));
        Code code = type == null ? Code.of(Escapes.data(value)) : of(value, type);
        if (Id.isName(key) && !key.equals("__proto__")) {
            return code.equals(Code.of(key)) ? code : code.after(key + ": ");
        }
        return code.after("[" + Escapes.string(key) + "]: ");
    }

    String id(String text) {
        return Id.tryParse(text)
                .map(id -> names.object(Names.key(id)) + (id.index() == null ? "" : "[" + whole(id.index()) + "]"))
                .orElseGet(() -> Escapes.string(text));
    }

    String expression(Json value, ValueType type) {
        return Expression.tryOf(value).map(parsed -> print(parsed, type)).orElseGet(() -> Escapes.data(value));
    }

    /// The value cut to a whole number, as an index or the count of a loop is.
    String whole(Json value) {
        return Expression.tryOf(value).map(this::whole).orElseGet(() -> Escapes.data(value));
    }

    private String whole(Expression expression) {
        String text = print(expression, ValueType.Numeric.DOUBLE);
        return isWhole(expression) ? text : "Math.trunc(" + text + ")";
    }

    private boolean isWhole(Expression expression) {
        return switch (expression) {
            case Expression.Literal(double value) -> value == Math.rint(value);
            case Expression.Name(String name) -> name.equals("frame") || names.isLoopVariable(name);
            case Expression.Binary(var operator, var left, var right) ->
                KEEP_WHOLE.contains(operator) && isWhole(left) && isWhole(right);
            default -> false;
        };
    }

    private String print(Expression expression, ValueType type) {
        return expression.print(name -> {
            if (type instanceof ValueType.Flags flags && flags.bits().containsKey(name)) {
                return "GPU" + flags.name() + "." + name;
            }
            return SPELLINGS.getOrDefault(name, MathFunction.named(name) == null ? names.number(name) : "Math." + name);
        });
    }

    private Code list(@Nullable Json list, ValueType type) {
        return Code.group("[", items(list, type), "]");
    }

    private List<Code> items(@Nullable Json list, ValueType type) {
        List<Code> items = new ArrayList<>();
        for (Step item : Step.listOf(list, Pointer.ROOT)) {
            if (!(item instanceof Step.Block block)) {
                items.add(of(item.json(), type));
            } else if (!block.off()) {
                items.add(spread(block, type));
            }
        }
        return items;
    }

    private Code spread(Step.Block block, ValueType type) {
        Json body = block.json().get("do");
        return switch (block) {
            case Step.Repeat repeat -> {
                String count = expression(repeat.count(), ValueType.Numeric.DOUBLE);
                yield names.inLoop(
                        repeat.variable(),
                        name -> Code.group("...repeat(" + count + ", (" + name + ") => [", items(body, type), "])"));
            }
            case Step.Branch branch -> {
                String test = expression(branch.test(), ValueType.Bool.INSTANCE);
                Code otherwise = list(block.json().get("else"), type);
                String head = "...(" + (test.contains("?") ? "(" + test + ")" : test) + " ? ";
                yield Code.row(Code.of(head), list(body, type), Code.of(" : "), otherwise, Code.of(")"));
            }
        };
    }

    Code data(Json value) {
        if (value instanceof JsonArray parts) {
            return Code.call("joinBytes", list(parts, ValueType.Data.INSTANCE));
        }
        if (value instanceof JsonObject object) {
            if (object.get(JsonBytes.KEY) instanceof JsonBytes bytes) {
                return bytes.size() > mostBytesShown
                        ? Code.of("base64(/* " + bytes.size() + " bytes */)")
                        : Code.call("base64", Code.of('"' + bytes.base64() + '"'));
            }
            for (ElementType type : ElementType.values()) {
                if (object.get(type.key()) instanceof JsonArray items) {
                    return items.size() > mostBytesShown / type.bytes()
                            ? Code.of("new " + type.arrayName() + "([/* " + items.size() + " items */])")
                            : Code.call("new " + type.arrayName(), list(items, ValueType.Numeric.DOUBLE));
                }
            }
        }
        return Code.of(Escapes.data(value));
    }
}
