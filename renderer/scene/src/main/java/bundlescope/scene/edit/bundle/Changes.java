package bundlescope.scene.edit.bundle;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Places;
import bundlescope.scene.json.Pointer;
import java.util.Optional;
import java.util.function.Predicate;

/// What may change in the course of a scene's run.
final class Changes {
    private final Outline outline;
    private final Scene scene;
    private final boolean resizes;

    Changes(Outline outline) {
        this.outline = outline;
        scene = outline.scene();
        resizes = scene.activeCalls().anyMatch(call -> call.method().equals("resize"));
    }

    boolean isParam(String name) {
        return scene.json().object("params").has(name);
    }

    /// Whether the name is `width` or `height` in a scene that resizes its canvas.
    boolean followsResize(String name) {
        return resizes && isSize(name);
    }

    static boolean followsFrame(String name) {
        return name.equals("frame") || name.equals("time");
    }

    boolean isLoopVariable(String name) {
        return !followsFrame(name) && !isSize(name) && !isParam(name);
    }

    /// Whether a block's test or count comes out the same in setup and in every frame.
    boolean isSteady(Step.Block block) {
        return Dependency.ofHead(block).stream()
                .map(Dependency::name)
                .noneMatch(name -> followsFrame(name) || followsResize(name) || isLoopVariable(name));
    }

    /// A step that is on, gives the id another object, and stands at a place that passes the test.
    Optional<Definition> assignment(String id, Predicate<Pointer> where) {
        return outline.definitionsOf(id).stream()
                .filter(definition -> definition.active() && where.test(definition.at()))
                .findFirst();
    }

    static Predicate<Pointer> between(Pointer from, Pointer to) {
        return at -> Places.isBefore(from, at) && Places.isBefore(at, to);
    }

    private static boolean isSize(String name) {
        return name.equals("width") || name.equals("height");
    }
}
