package bundlescope.debugger.trace;

import bundlescope.scene.run.Invocation;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.AnyDraw;
import bundlescope.webgpu.command.RenderCommand.DrawIndirect;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetIndexBuffer;
import bundlescope.webgpu.command.RenderCommand.SetPipeline;
import bundlescope.webgpu.command.RenderCommand.SetVertexBuffer;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.encoder.RenderState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A bundle that the run finished, valid or not, with how it was recorded and the calls that were given it.
public final class TracedBundle {
    /// One time that a call was given the bundle.
    ///
    /// @param index the bundle's place in the call's list
    public record Execution(BundleCall call, int index) {}

    private final int number;
    private final GpuRenderBundle bundle;
    private final int encoder;
    private final int frame;
    private final List<Invocation> calls;
    private final List<RenderCommand> commands;
    private final List<Execution> executions = new ArrayList<>();
    private @Nullable List<Use> uses;

    TracedBundle(int number, GpuRenderBundle bundle, int encoder, int frame, List<Invocation> calls) {
        this.number = number;
        this.bundle = bundle;
        this.encoder = encoder;
        this.frame = frame;
        this.calls = calls;
        commands = bundle.commands().asList();
    }

    /// Its place among the bundles of the run.
    public int number() {
        return number;
    }

    public GpuRenderBundle bundle() {
        return bundle;
    }

    /// The origin of its `createRenderBundleEncoder`.
    public int encoder() {
        return encoder;
    }

    /// The origin of its `finish`.
    public int origin() {
        return bundle.origin();
    }

    /// The frame in which it was finished.
    public int frame() {
        return frame;
    }

    /// The calls on its encoder, `finish` last.
    public List<Invocation> calls() {
        return calls;
    }

    /// None if it is invalid.
    public List<RenderCommand> commands() {
        return commands;
    }

    public int draws() {
        return bundle.commands().draws();
    }

    /// In the order of the calls, those that were refused or never submitted too.
    public List<Execution> executions() {
        return Collections.unmodifiableList(executions);
    }

    /// Whether it was finished or executed in a frame.
    public boolean isInPlay(int in) {
        return frame == in
                || executions.stream().anyMatch(execution -> execution.call().frame() == in);
    }

    /// What its draws use, draw by draw.
    public synchronized List<Use> uses() {
        if (uses == null) {
            List<Use> all = new ArrayList<>();
            var state = new RenderState();
            for (RenderCommand command : commands) {
                state.apply(command);
                if (command instanceof AnyDraw draw) {
                    all.addAll(UseFinder.of(draw, state));
                }
            }
            uses = Collections.unmodifiableList(all);
        }
        return uses;
    }

    /// The pipelines, groups and buffers that its commands name, in their order and as often.
    public Stream<GpuObject> held() {
        return commands.stream().mapMulti((command, found) -> {
            if (objectOf(command) instanceof GpuObject object) {
                found.accept(object);
            }
        });
    }

    void executedBy(BundleCall call, int index) {
        executions.add(new Execution(call, index));
    }

    private static @Nullable GpuObject objectOf(RenderCommand command) {
        return switch (command) {
            case SetPipeline set -> set.pipeline();
            case SetBindGroup set -> set.group();
            case SetVertexBuffer set -> set.buffer();
            case SetIndexBuffer set -> set.buffer();
            case DrawIndirect draw -> draw.buffer();
            default -> null;
        };
    }
}
