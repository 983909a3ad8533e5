package bundlescope.app.cli;

import bundlescope.scene.Param;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.SceneLimit;
import bundlescope.scene.Spelling;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.type.IdlEnum;
import bundlescope.webgpu.type.Mode;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/// The options of every command that runs a scene.
public class RunOptions {
    @Option(names = "--json", description = "Print one line of JSON for each file.")
    private boolean json;

    @Option(names = "--frames", paramLabel = "N", converter = FrameCount.class, description = "How many frames to run.")
    private @Nullable Integer frames;

    @Option(names = "--set", paramLabel = "PARAM=VALUE", description = "Give a param another value. May be repeated.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            converter = ModeName.class,
            description = "How bundles run: direct, replay or native. Default: native.")
    private Mode mode = Mode.NATIVE;

    @Mixin
    private DeviceOption device = new DeviceOption();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description =
                    "Give up on a file after this long. Default: 600; 60 for one frame, 20 for one wait for the GPU.")
    private @Nullable Duration timeout;

    public boolean json() {
        return json;
    }

    public OptionalInt frames() {
        return frames == null ? OptionalInt.empty() : OptionalInt.of(frames);
    }

    public Mode mode() {
        return mode;
    }

    /// Starts to open the GPU. Close the result, or some drivers crash as the process ends.
    public Gpu gpu() {
        return new Gpu(device, timeout);
    }

    /// Reads a scene, and gives its params the values of `--set`.
    ///
    /// @throws SceneException if it cannot be read, or has no such param
    public Scene read(SceneInput input) {
        Scene scene = input.read();
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            scene = scene.withParam(paramOf(scene, setting.getKey()), valueOf(setting));
        }
        return scene;
    }

    /// The name, if the scene has a param of that name.
    ///
    /// @throws SceneException if it has none
    public static String paramOf(Scene scene, String name) {
        List<String> params = scene.params().stream().map(Param::name).toList();
        if (!(scene.json().object("params").get(name) instanceof JsonObject)) {
            String others = params.isEmpty() ? "; it has none" : "; it has " + String.join(", ", params);
            String hint = Spelling.hint(name, params);
            throw SceneException.unreadable(
                    Pointer.ROOT, "the scene has no param \"" + name + "\" to set" + (hint.isEmpty() ? others : hint));
        }
        return name;
    }

    private static double valueOf(Map.Entry<String, String> setting) {
        return Expression.tryOf(Json.of(setting.getValue())).stream()
                .flatMapToDouble(expression -> expression.valueWith(Map.of()).stream())
                .filter(Double::isFinite)
                .findFirst()
                .orElseThrow(
                        () -> SceneException.unreadable(Pointer.ROOT, "--set " + setting + " does not give a number"));
    }

    private static int wholeNumber(String text, long least, long most) {
        if (!text.matches("[0-9]{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw new TypeConversionException(
                    String.format(Locale.ROOT, "'%s' is not a whole number from %,d to %,d", text, least, most));
        }
        return Integer.parseInt(text);
    }

    static final class FrameCount implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return wholeNumber(text, 0, SceneLimit.FRAMES.value());
        }
    }

    static final class Seconds implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            return Duration.ofSeconds(wholeNumber(text, 1, Duration.ofDays(1).toSeconds()));
        }
    }

    static final class ModeName implements ITypeConverter<Mode> {
        @Override
        public Mode convert(String text) {
            return IdlEnum.find(Mode.class, text.toLowerCase(Locale.ROOT))
                    .orElseThrow(() -> new TypeConversionException("'" + text + "' is not direct, replay or native"));
        }
    }
}
