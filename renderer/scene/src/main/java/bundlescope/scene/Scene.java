package bundlescope.scene;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonException;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonReader;
import bundlescope.scene.json.JsonWriter;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.json.SourceMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A scene: a WebGPU program as an immutable JSON tree. An edit makes a new scene that shares the rest with the old.
///
/// The tree is the only state, so nothing that a file holds is lost. The views here are lenient, because a scene in the
/// middle of an edit may be wrong in any way; compiling it is what checks the grammar.
public record Scene(JsonObject json) {
    /// The version of the format that this program reads and writes.
    public static final int VERSION = 1;

    /// How many frames `check` runs of a scene that gives no length.
    public static final int DEFAULT_FRAMES = 3;

    public static final Pointer SETUP = Pointer.ROOT.child("setup");
    public static final Pointer FRAME = Pointer.ROOT.child("frame");

    public static final Scene EMPTY = new Scene(JsonObject.EMPTY
            .with("bundlescope", VERSION)
            .with("setup", JsonArray.EMPTY)
            .with("frame", JsonArray.EMPTY));

    /// Reads a scene from its text.
    ///
    /// @throws SceneException if the text is not JSON, or not a scene of this version
    public static Scene parse(String text) {
        try {
            return of(JsonReader.read(text));
        } catch (JsonException broken) {
            throw SceneException.of(broken);
        } catch (SceneException foreign) {
            throw foreign.locatedIn(SourceMap.of(text));
        }
    }

    /// The scene that a JSON value is.
    ///
    /// @throws SceneException if the value is not a scene of this version
    public static Scene of(Json value) {
        if (!(value instanceof JsonObject object) || !object.has("bundlescope")) {
            throw SceneException.unreadable(
                    Pointer.ROOT, "this JSON is not a Bundlescope scene, which is an object with \"bundlescope\": 1");
        }
        double version = object.number("bundlescope", Double.NaN);
        if (version != VERSION) {
            throw SceneException.unreadable(
                    Pointer.ROOT.child("bundlescope"),
                    version > VERSION
                            ? "the scene has format version " + JsonNumber.format(version)
                                    + " and this program reads version 1: get a newer Bundlescope"
                            : "expected the format's version, the number 1");
        }
        return new Scene(object);
    }

    /// The scene as a file holds it, one step a line.
    public String text() {
        return JsonWriter.text(json, SceneLayout.INSTANCE, UnaryOperator.identity()) + "\n";
    }

    public @Nullable Json get(Pointer pointer) {
        return json.at(pointer);
    }

    /// See [Json#replace].
    public Scene replace(Pointer pointer, Json value) {
        return new Scene((JsonObject) json.replace(pointer, value));
    }

    /// See [Json#insert].
    public Scene insert(Pointer pointer, Json value) {
        return new Scene((JsonObject) json.insert(pointer, value));
    }

    /// See [Json#remove].
    public Scene remove(Pointer pointer) {
        return new Scene((JsonObject) json.remove(pointer));
    }

    /// The title, or an empty string.
    public String title() {
        return json.text("title", "");
    }

    /// The notes in Markdown, or an empty string.
    public String notes() {
        return json.text("notes", "");
    }

    /// The length of a run, if the scene gives one.
    public OptionalInt frames() {
        double frames = json.number("frames", -1);
        return frames >= 0 ? OptionalInt.of((int) frames) : OptionalInt.empty();
    }

    /// How many frames a check runs: none if `frame` has no steps, and else the scene's length or the default.
    public int framesToCheck() {
        return frame().isEmpty() ? 0 : frames().orElse(DEFAULT_FRAMES);
    }

    public CanvasSettings canvas() {
        return CanvasSettings.of(json.object("canvas"));
    }

    public DeviceRequest device() {
        return DeviceRequest.of(json.object("device"));
    }

    public List<Param> params() {
        List<Param> params = new ArrayList<>();
        json.object("params").forEach((name, value) -> params.add(Param.of(name, value)));
        return params;
    }

    /// This scene with another value for one of its params.
    public Scene withParam(String name, double value) {
        return replace(Pointer.ROOT.child("params").child(name).child("value"), Json.of(value));
    }

    /// The value of each param and variable when `frame` starts (-1 for setup), if nothing has resized the canvas.
    public Map<String, Double> namesAt(int frame) {
        Map<String, Double> names = new LinkedHashMap<>();
        params().forEach(param -> names.put(param.name(), param.value()));
        names.put("frame", (double) frame);
        names.put("time", timeAt(frame));
        names.put("width", (double) canvas().width());
        names.put("height", (double) canvas().height());
        return names;
    }

    /// The value of `time` in a frame.
    public static double timeAt(int frame) {
        return Math.max(0, frame) / 60.0;
    }

    public List<Step> setup() {
        return steps(SETUP);
    }

    public List<Step> frame() {
        return steps(FRAME);
    }

    /// The steps of a list: [#SETUP], [#FRAME], or a block's `do` or `else`. Each is made when it is asked for.
    public List<Step> steps(Pointer list) {
        return Step.listOf(get(list), list);
    }

    /// The step at that pointer, if there is one.
    public Optional<Step> step(Pointer at) {
        return Optional.ofNullable(get(at)).filter(_ -> Step.isStep(at)).map(value -> Step.of(value, at));
    }

    /// Every step, in the file's order, a block before what it holds; those that are off too.
    public Stream<Step> allSteps() {
        return Stream.concat(setup().stream(), frame().stream()).mapMulti(Step::forEachWithin);
    }

    /// Every call that neither is off nor lies in a block that is, in the file's order.
    public Stream<Step.Call> activeCalls() {
        return Stream.concat(setup().stream(), frame().stream()).mapMulti(Step::forEachActiveCall);
    }

    /// What the active steps expect, and then the pixels that the scene does.
    public List<Expectation> expectations() {
        return Expectations.of(this);
    }
}
