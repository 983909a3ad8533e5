package bundlescope.scene.bench;

import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.Step;
import bundlescope.scene.compile.Program;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.type.Mode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/// Warms up, and then times a scene's frames.
///
/// The JIT compiles a method after some thousands of calls. Code that runs for each draw gets there in a frame or two,
/// but code that runs once a frame would take a minute of a software rasterizer's frames. So the warm-up includes a
/// rehearsal: the same scene with its loops cut to a few turns on a tiny canvas, whose frames are very short. A few
/// real frames come before it, so that the JIT knows their branches too and has nothing to throw away afterwards.
public record Benchmark(Adapter adapter, Mode mode, BooleanSupplier cancelled) {
    public static final int DEFAULT_FRAMES = 100;

    private static final Stint OPENING = new Stint(3, 100, Duration.ofMillis(200));
    private static final Stint WARM_UP = new Stint(3, 10_000, Duration.ofSeconds(1));
    private static final Stint MEASUREMENT = new Stint(5, DEFAULT_FRAMES, Duration.ofSeconds(10));
    private static final Duration REHEARSAL_TIME = Duration.ofSeconds(4);
    private static final int REHEARSED_FRAMES = 20_000;
    private static final int REHEARSED_TURNS = 8;
    private static final int REHEARSED_SIZE = 16;

    /// A stretch of frames: at least `least`, and then up to `most` for as long as its time lasts.
    private record Stint(int least, int most, Duration time) {
        List<TimedRun.Sample> of(TimedRun run) {
            List<TimedRun.Sample> samples = new ArrayList<>();
            long end = System.nanoTime() + time.toNanos();
            while (samples.size() < least || (samples.size() < most && System.nanoTime() - end < 0)) {
                samples.add(run.next());
            }
            return samples;
        }
    }

    /// Times the scene.
    ///
    /// @param frames how many to time; without it, [#DEFAULT_FRAMES] or as many as fit into ten seconds
    /// @throws FaultyScene if the scene raises an error
    /// @throws SceneException if it cannot be run
    public Figures measure(Scene scene, OptionalInt frames) {
        Program program = Program.compile(scene);
        if (scene.framesToCheck() == 0) {
            throw new SceneException(SceneException.Kind.FAILED, "the scene has no frame to time", Pointer.ROOT);
        }
        try (TimedRun run = new TimedRun(program, adapter, mode, cancelled)) {
            OPENING.of(run);
            rehearse(scene, REHEARSAL_TIME);
            WARM_UP.of(run);
            Stint stint = frames.isPresent() ? new Stint(frames.getAsInt(), 0, Duration.ZERO) : MEASUREMENT;
            List<TimedRun.Sample> samples = stint.of(run);
            return new Figures(
                    samples.size(),
                    (double) run.setupNanos() / 1e6,
                    medianMicros(samples, sample -> sample.cpu().cpuNanos()),
                    medianMicros(samples, TimedRun.Sample::frameNanos),
                    medianMicros(samples, sample -> sample.cpu().stepNanos()),
                    medianMicros(samples, sample -> sample.cpu().recordNanos()),
                    medianMicros(samples, sample -> sample.cpu().submitNanos()));
        }
    }

    /// Runs many short frames like the scene's, for the JIT's sake.
    public void rehearse(Scene scene, Duration atMost) {
        JsonObject canvas =
                scene.json().object("canvas").with("width", REHEARSED_SIZE).with("height", REHEARSED_SIZE);
        Scene shortened = Scene.of(shorten(scene.json()));
        if (!rehearsed(shortened.replace(Pointer.ROOT.child("canvas"), canvas), atMost)) {
            rehearsed(shortened, atMost);
        }
    }

    /// A scene that is cut down may no longer be valid; the warm-up that follows then has to do alone.
    private boolean rehearsed(Scene scene, Duration atMost) {
        try (TimedRun run = new TimedRun(Program.compile(scene), adapter, mode, cancelled)) {
            new Stint(0, REHEARSED_FRAMES, atMost).of(run);
            return true;
        } catch (FaultyScene _) {
            return false;
        }
    }

    private static Json shorten(Json value) {
        return switch (value) {
            case JsonArray list
            when !list.holdsOnlyNumbers() ->
                new JsonArray(list.items().stream().map(Benchmark::shorten).toList());
            case JsonObject object
            when Step.of(object, Pointer.ROOT) instanceof Step.Repeat repeat && !repeat.off() && !fillsTable(object) ->
                object.mapValues(Benchmark::shorten).with("repeat", capped(repeat.count()));
            case JsonObject object when object.has("dataLayout") -> object;
            case JsonObject object -> object.mapValues(Benchmark::shorten);
            default -> value;
        };
    }

    /// Whether a step in it assigns an indexed id. Later steps may name any of those objects, so all must be made.
    private static boolean fillsTable(JsonObject step) {
        return step.text("id", "").endsWith("]")
                || Stream.of("do", "else")
                        .flatMap(key -> step.array(key).items().stream())
                        .anyMatch(inner -> inner instanceof JsonObject object && fillsTable(object));
    }

    private static Json capped(Json count) {
        return Expression.tryOf(count)
                .map(expression -> Json.of("min(" + expression + ", " + REHEARSED_TURNS + ")"))
                .filter(text -> Expression.tryOf(text).isPresent())
                .orElse(count);
    }

    private static double medianMicros(List<TimedRun.Sample> samples, ToLongFunction<TimedRun.Sample> nanos) {
        return (double) samples.stream().mapToLong(nanos).sorted().toArray()[samples.size() / 2] / 1e3;
    }
}
