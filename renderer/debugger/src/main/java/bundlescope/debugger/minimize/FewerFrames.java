package bundlescope.debugger.minimize;

import bundlescope.debugger.repro.Sighting;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.expression.InfixOperator;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import java.util.List;
import java.util.Optional;

/// Shortens the run: from its end, and in a capture, which has an `if` for each frame, from anywhere.
final class FewerFrames {
    private FewerFrames() {}

    static void cutEnd(Search search) {
        Scene scene = search.best();
        search.lower(1, scene.framesToCheck(), frames -> scene.replace(Sighting.FRAMES, Json.of(frames)));
    }

    /// Moves each frame's block into the frame before, where that keeps the symptom.
    static void join(Search search) {
        if (search.best().frame().stream().allMatch(step -> frameOf(step).isEmpty())) {
            return;
        }
        int frames = search.best().framesToCheck();
        if (frames > 1 && search.offer(joined(search.best(), 0, frames - 1))) {
            return;
        }
        for (int frame = frames - 2; frame >= 0; frame--) {
            search.offer(joined(search.best(), frame, 1));
        }
    }

    /// The scene in which the `count` frames after `first` run as part of it.
    private static Scene joined(Scene scene, int first, int count) {
        List<Json> steps = scene.frame().stream()
                .map(step -> frameOf(step)
                        .filter(frame -> frame > first)
                        .<Json>map(frame ->
                                ((JsonObject) step.json()).with("if", "frame == " + Math.max(first, frame - count)))
                        .orElse(step.json()))
                .toList();
        return scene.replace(Scene.FRAME, JsonArray.of(steps))
                .replace(Sighting.FRAMES, Json.of(scene.framesToCheck() - count));
    }

    /// The n of a block that is `if (frame == n)`.
    private static Optional<Integer> frameOf(Step step) {
        if (step instanceof Step.Branch branch
                && Expression.tryOf(branch.test()).orElse(null) instanceof Expression.Binary test
                && test.operator() == InfixOperator.EQUAL
                && test.left().equals(new Expression.Name("frame"))
                && test.right() instanceof Expression.Literal(double frame)) {
            return Optional.of((int) frame);
        }
        return Optional.empty();
    }
}
