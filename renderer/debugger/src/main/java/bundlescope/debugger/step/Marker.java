package bundlescope.debugger.step;

import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.Event;
import bundlescope.debugger.frame.PassState;
import bundlescope.debugger.frame.Passes;
import bundlescope.debugger.frame.Scratch;
import bundlescope.debugger.frame.Variants;
import bundlescope.debugger.resource.Surface;
import bundlescope.debugger.resource.TexelReader;
import bundlescope.debugger.resource.Texels;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.SetBlendConstant;
import bundlescope.webgpu.command.RenderTargets;
import bundlescope.webgpu.command.RenderTargets.ColorTarget;
import bundlescope.webgpu.command.RenderTargets.DepthStencilTarget;
import bundlescope.webgpu.descriptor.Color;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TextureDescriptor;
import bundlescope.webgpu.resource.GpuTextureView;
import bundlescope.webgpu.type.LoadOp;
import bundlescope.webgpu.type.StoreOp;
import bundlescope.webgpu.type.TargetLayout;
import bundlescope.webgpu.type.TextureDimension;
import bundlescope.webgpu.type.TextureUsage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/// Draws a pass again into a target of its own, in which each pixel holds a number: how many fragments fell on it, or
/// which bundle is seen there.
final class Marker {
    /// The numbers are bytes.
    static final int MOST = 255;

    private final CapturedFrame frame;
    private final Variants variants;
    private final Map<TextureDescriptor, GpuTextureView> targets = new HashMap<>();

    private Marker(CapturedFrame frame) {
        this.frame = frame;
        variants = Variants.of(frame);
    }

    static Marker of(CapturedFrame frame) {
        return frame.tool(Marker.class, Marker::new);
    }

    /// Counts the fragments of the draw at an event, to which the frame must have been played.
    Texels draw(int index) {
        var draw = (Event.InPass) frame.events().get(index);
        List<RenderCommand> commands = new ArrayList<>(List.of(paint(1)));
        PassState.after(frame, index).setup().forEach(command -> add(commands, command, Variants.Kind.COUNTED));
        commands.add(draw.command());
        return run(draw.pass(), commands, 1, null);
    }

    /// Counts the fragments, or the edges, of the pass up to an event, to which the frame must have been played.
    Texels count(int index, Variants.Kind kind) {
        return run(passAt(index).pass(), upTo(index, kind, _ -> 1), 1, null);
    }

    /// Marks each pixel with the number of the draw's bundle that is seen there, up to an event.
    Texels visible(int index, ToIntFunction<Event.InPass> numbers) {
        Event.OfPass last = passAt(index);
        RenderTargets own = Passes.resumed(last.pass().targets());
        frame.playTo(last.begin());
        frame.markAltered();
        return run(
                last.pass(),
                upTo(index, Variants.Kind.VISIBLE, numbers),
                own.layout().sampleCount(),
                own.depthStencil());
    }

    private Event.OfPass passAt(int index) {
        return (Event.OfPass) frame.events().get(index);
    }

    private List<RenderCommand> upTo(int index, Variants.Kind kind, ToIntFunction<Event.InPass> numbers) {
        List<RenderCommand> commands = new ArrayList<>();
        int painted = 0;
        for (Event event : frame.events().subList(passAt(index).begin(), index + 1)) {
            if (event instanceof Event.InPass step) {
                int number = step.isDraw() ? numbers.applyAsInt(step) : painted;
                if (number != painted) {
                    commands.add(paint(number));
                    painted = number;
                }
                add(commands, step.command(), kind);
            }
        }
        return commands;
    }

    private void add(List<RenderCommand> commands, RenderCommand command, Variants.Kind kind) {
        if (Passes.isPlain(command) && !(command instanceof SetBlendConstant)) {
            commands.add(variants.swap(command, kind));
        }
    }

    private static RenderCommand paint(int number) {
        return new SetBlendConstant(Run.NO_STEP, new Color((double) number / MOST, 0, 0, 0));
    }

    private Texels run(
            Command.RenderPass pass,
            List<RenderCommand> commands,
            long samples,
            @Nullable DepthStencilTarget depthStencil) {
        int width = pass.targets().width();
        int height = pass.targets().height();
        var descriptor = new TextureDescriptor(
                "overlay",
                new Extent3D(width, height, 1),
                1,
                samples,
                TextureDimension.D2,
                Variants.MARK_FORMAT,
                TextureUsage.RENDER_ATTACHMENT,
                List.of(),
                null);
        GpuTextureView view = targets.computeIfAbsent(
                descriptor,
                wanted -> Scratch.valid(frame.device().createTexture(wanted)).asView());
        List<@Nullable ColorTarget> colors = new ArrayList<>();
        colors.add(new ColorTarget(view, 0, null, Color.TRANSPARENT, LoadOp.CLEAR, StoreOp.STORE));
        var layout = TargetLayout.of(
                Variants.MARK_FORMAT,
                depthStencil == null ? null : depthStencil.view().format(),
                samples);
        frame.backend()
                .submit(List.of(Passes.rebuilt(
                        pass, new RenderTargets(colors, depthStencil, layout, width, height), null, commands)));
        return TexelReader.of(frame).readFirstSample(Surface.of(view, 0));
    }
}
