package bundlescope.debugger.export;

import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.Method;
import bundlescope.scene.catalogue.Overload;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import java.util.ArrayList;
import java.util.List;

/// Writes one call of a scene as a JavaScript expression.
record Calls(Values values) {
    private static final Code UNDEFINED = Code.of("undefined");

    static boolean makesObject(Step.Call call) {
        return Catalogue.methodsNamed(call.method()).stream().anyMatch(method -> method.result() != null);
    }

    static boolean isAwaited(Step.Call call) {
        return Catalogue.methodsNamed(call.method()).stream().anyMatch(Method::awaited);
    }

    /// Only methods of the catalogue are written as calls, so that a scene cannot reach any other code of a browser.
    Code of(Step.Call call) {
        return call.overload()
                .map(overload -> known(call, arguments(call.json(), overload)))
                .orElseGet(() -> refusal(call));
    }

    private Code known(Step.Call call, List<Code> arguments) {
        String receiver = values.id(call.receiver());
        Code invocation = Code.group(receiver + "." + call.method() + "(", arguments, ")");
        Json written = call.json().get("write");
        return switch (call.method()) {
            case "setLabel" ->
                arguments.isEmpty() ? refusal(call) : arguments.getFirst().after(receiver + ".label = ");
            case "resize" -> receiver.equals("context") ? Code.group("resize(", arguments, ")") : invocation;
            case "popErrorScope" -> Code.call("showError", invocation.after("await "));
            case "getMappedRange" ->
                written != null
                        ? Code.call("fillRange", invocation, values.data(written))
                        : Code.call("showRead", Code.of(Escapes.string(call.receiver())), invocation);
            default -> isAwaited(call) ? invocation.after("await ") : invocation;
        };
    }

    private static Code refusal(Step.Call call) {
        String message = call.receiver() + "." + call.method() + " is not a call that WebGPU can make";
        return Code.call("throw new TypeError", Code.of(Escapes.string(message)));
    }

    private List<Code> arguments(JsonObject step, Overload overload) {
        JsonObject members = step;
        for (String key : Step.RESERVED_KEYS) {
            members = members.without(key);
        }
        ValueType.Dictionary descriptor = overload.descriptor();
        if (descriptor != null) {
            return members.size() == 0 ? List.of() : List.of(values.dictionary(members, descriptor));
        }
        List<Code> arguments = new ArrayList<>();
        for (Field field : overload.fields()) {
            Json value = members.get(field.name());
            if (value == null && field.required()) {
                // Too few arguments are a TypeError, where `undefined` might pass as null.
                break;
            }
            arguments.add(value == null ? UNDEFINED : values.of(value, field.type()));
        }
        while (!arguments.isEmpty() && arguments.getLast() == UNDEFINED) {
            arguments.removeLast();
        }
        return arguments;
    }
}
