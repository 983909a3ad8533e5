package bundlescope.debugger.export;

import bundlescope.debugger.script.Scripts;
import bundlescope.scene.CanvasSettings;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.backend.NullAdapter;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/// One self-contained HTML page that runs a scene in a browser.
///
/// @param throwing the steps that are known to throw; see [JavaScript]
public record WebPage(Scene scene, Set<Pointer> throwing) {
    /// What the page does with its scene.
    public enum Purpose {
        /// Draws it, and shows its errors.
        PLAY("play", "export/player.js"),
        /// The same, with each bundle's commands made on the pass instead.
        PLAY_DIRECTLY("playDirectly", "export/direct.js"),
        /// Times both, and posts the figures to the server that the page came from.
        MEASURE("measure", "measure/measure.js");

        private final String function;
        private final String module;

        Purpose(String function, String module) {
            this.function = function;
            this.module = module;
        }
    }

    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

    /// The page of a scene, which is run once without a GPU to learn which steps throw. A scene that needs a feature
    /// that Bundlescope lacks is still exported, as a browser may have it.
    ///
    /// @throws SceneException if the scene is unreadable
    public static WebPage of(Scene scene, BooleanSupplier cancelled) {
        Report report = Check.in(Mode.REPLAY).cancelledWhen(cancelled).run(scene, new NullAdapter());
        SceneException trouble = report.trouble();
        if (trouble != null && trouble.kind() == SceneException.Kind.UNREADABLE) {
            throw trouble;
        }
        Set<Pointer> throwing = report.errors().stream()
                .filter(error -> error.diagnostic().type().filter() == null)
                .map(RunError::at)
                .collect(Collectors.toSet());
        return new WebPage(scene, throwing);
    }

    public String html(Purpose purpose) {
        Map<String, String> slots = Map.of(
                "title", Escapes.html(scene.title().isBlank() ? "WebGPU scene" : scene.title()),
                "notes", Escapes.html(scene.notes()),
                "scene", new JavaScript(scene, throwing).program(),
                "settings", settings(),
                "support", Scripts.join(List.of("export/scene-support.js", purpose.module), Map.of()),
                "start", purpose.function);
        // One pass, so that a slot's name in the scene's text stays text.
        return SLOT.matcher(Scripts.read("export/page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(Objects.requireNonNull(slots.get(slot.group(1)))));
    }

    private String settings() {
        CanvasSettings canvas = scene.canvas();
        ValueType.Flags usages = Catalogue.flags("TextureUsage");
        JsonObject configuration = JsonObject.EMPTY
                .with("format", canvas.format())
                .with("usage", (double) (canvas.usage() | usages.bit("COPY_SRC")))
                .with("viewFormats", JsonArray.ofStrings(canvas.viewFormats()))
                .with("alphaMode", canvas.premultiplied() ? "premultiplied" : "opaque");
        List<Code> members = List.of(
                Code.of("device: " + Escapes.data(scene.json().object("device"))),
                Code.of("width: " + canvas.width()),
                Code.of("height: " + canvas.height()),
                Code.of("configuration: " + Escapes.data(configuration)),
                Code.of("frames: "
                        + (scene.frames().isPresent() ? scene.frames().getAsInt() : "Infinity")),
                Code.of("keepTexture: " + (waitsWithCanvas(Scene.SETUP) || waitsWithCanvas(Scene.FRAME))));
        StringBuilder text = new StringBuilder("const settings = ");
        Code.group("{", members, "}").print(text, "");
        return text.append(';').toString();
    }

    /// A browser may take the canvas texture away at any `await`, where a scene keeps it until the next frame.
    private boolean waitsWithCanvas(Pointer section) {
        List<Step.Call> calls = scene.activeCalls()
                .filter(call -> call.at().startsWith(section))
                .toList();
        return calls.stream().anyMatch(Calls::isAwaited)
                && calls.stream().anyMatch(call -> call.method().equals("getCurrentTexture"));
    }
}
