package bundlescope.debugger.lesson;

import bundlescope.debugger.text.Words;
import bundlescope.scene.Step;
import bundlescope.webgpu.binding.GpuBindGroup;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuTexture;
import java.util.function.ToLongFunction;

/// What a goal can count in a run. A task's file spells a name as `direct-draws`.
enum Measure {
    DIRECT_DRAWS(
            "draw",
            "A frame has %s outside bundles.",
            run -> run.lastFrame()
                    .filter(RenderCommand.AnyDraw.class::isInstance)
                    .count()),
    BUNDLED_DRAWS(
            "draw",
            "The bundles of a frame hold %s.",
            run -> run.lastBundles()
                    .mapToLong(bundle -> bundle.commands().draws())
                    .sum()),
    BUNDLED_INDIRECT_DRAWS(
            "indirect draw",
            "The bundles of a frame hold %s.",
            run -> run.lastBundles()
                    .mapToLong(bundle -> bundle.commands().indirectDraws())
                    .sum()),
    EXECUTED_BUNDLES("bundle", "A frame executes %s.", run -> run.lastBundles().count()),
    DISPATCHES(
            "dispatch call",
            "The run submits %s.",
            run -> run.trace().work().stream()
                    .flatMap(work -> run.trace().scene().step(run.trace().pointerOf(work.origin())).stream())
                    .filter(step ->
                            step instanceof Step.Call call && call.method().startsWith("dispatch"))
                    .count()),
    LATE_BUNDLES(
            "bundle",
            "The first few frames record %s.",
            run -> run.made().inFrames(GpuRenderBundle.class).count()),
    LATE_PIPELINES(
            "pipeline",
            "The first few frames compile %s.",
            run -> run.made().inFrames(GpuRenderPipeline.class).count()),
    BIND_GROUPS(
            "bind group",
            "The run makes %s.",
            run -> run.made().all(GpuBindGroup.class).count()),
    LIVE_BUFFERS(
            "buffer",
            "After a few changes, the scene holds %s.",
            run -> run.made().undestroyed(GpuBuffer.class).count()),
    LIVE_TEXTURES(
            "texture",
            "After a few changes, the scene holds %s.",
            run -> run.made().undestroyed(GpuTexture.class).count()),
    UNLABELLED_BUNDLES(
            "bundle",
            "There is no label on %s.",
            run -> run.made()
                    .all(GpuRenderBundle.class)
                    .filter(bundle -> bundle.label().isBlank())
                    .count()),
    UNSCOPED_BUNDLES(
            "bundle",
            "No validation scope is pushed before the finish of %s and popped after it.",
            run -> run.made().unscoped(GpuRenderBundle.class).count());

    private final String noun;
    private final String sentence;
    private final ToLongFunction<Outcome> count;

    Measure(String noun, String sentence, ToLongFunction<Outcome> count) {
        this.noun = noun;
        this.sentence = sentence;
        this.count = count;
    }

    long in(Outcome outcome) {
        return count.applyAsLong(outcome);
    }

    String describe(long counted) {
        return sentence.replace("%s", Words.count(counted, noun));
    }
}
