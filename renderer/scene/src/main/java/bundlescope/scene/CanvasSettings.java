package bundlescope.scene;

import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// A scene's `canvas`, with the defaults filled in.
///
/// @param usage the flags that the scene asks for; the texture has `COPY_SRC` as well
/// @param premultiplied whether `alphaMode` is `premultiplied` and not `opaque`
public record CanvasSettings(
        int width, int height, String format, long usage, List<String> viewFormats, boolean premultiplied) {
    private static final int DEFAULT_SIZE = 256;

    static CanvasSettings of(JsonObject canvas) {
        return new CanvasSettings(
                (int) canvas.number("width", DEFAULT_SIZE),
                (int) canvas.number("height", DEFAULT_SIZE),
                canvas.text("format", "bgra8unorm"),
                usage(canvas.get("usage")),
                canvas.array("viewFormats").items().stream()
                        .map(Json::asText)
                        .filter(Objects::nonNull)
                        .toList(),
                canvas.text("alphaMode", "opaque").equals("premultiplied"));
    }

    private static long usage(@Nullable Json usage) {
        ValueType.Flags flags = Catalogue.flags("TextureUsage");
        return flags.valueOf(usage).orElse(flags.bit("RENDER_ATTACHMENT"));
    }
}
