package bundlescope.app.cli;

import bundlescope.scene.SceneException;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.RunError;
import java.util.List;
import java.util.function.Function;

/// The pieces of the JSON that commands print for a file.
public final class ReportJson {
    private ReportJson() {}

    /// The start of every line.
    public static JsonObject head(SceneInput input, String status) {
        return JsonObject.EMPTY.with("file", input.name()).with("status", status);
    }

    /// The line of a file that could not be used.
    public static JsonObject trouble(SceneInput input, SceneException trouble) {
        SceneException located = input.locate(trouble);
        JsonObject line = head(input, trouble.kind().status()).with("message", String.valueOf(located.getMessage()));
        JsonObject placed =
                trouble.at().isRoot() ? line : line.with("at", trouble.at().toString());
        return located.span().map(span -> placed.with("line", span.line())).orElse(placed);
    }

    public static JsonObject error(RunError error) {
        return place(error.frame(), error.at())
                .with("type", error.type())
                .with("cause", error.cause().toString())
                .with("rule", error.rule())
                .with("message", error.message());
    }

    public static JsonObject place(int frame, Pointer at) {
        return JsonObject.EMPTY.with("frame", frame).with("at", at.toString());
    }

    public static <T> JsonArray list(List<T> items, Function<T, JsonObject> item) {
        return JsonArray.of(items.stream().map(item).toList());
    }
}
