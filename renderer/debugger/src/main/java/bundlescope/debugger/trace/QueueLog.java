package bundlescope.debugger.trace;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.trace.History.Writer;
import bundlescope.scene.run.Invocation;
import bundlescope.webgpu.backend.Backend;
import bundlescope.webgpu.backend.ForwardingBackend;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.AnyDraw;
import bundlescope.webgpu.command.RenderCommand.ExecuteBundles;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TexelCopyBufferLayout;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.encoder.RenderState;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.type.BufferUsage;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// The part of a trace that the back end sees: only what is valid and submitted, in the order in which it runs.
final class QueueLog {
    private static final long MOST_BYTES_OF_AN_UPLOAD = 1 << 20;
    private static final long MOST_BYTES_KEPT = 64 << 20;

    final List<Operation> work = new ArrayList<>();
    final List<Trace.Pass> passes = new ArrayList<>();
    final List<Upload> uploads = new ArrayList<>();
    final Set<Integer> submittedCalls = new HashSet<>();
    final Map<GpuObject, History> histories = new LinkedHashMap<>();

    private final CallLog calls;
    private final Budget budget;
    private long bytesKept;

    QueueLog(CallLog calls, Budget budget) {
        this.calls = calls;
        this.budget = budget;
    }

    Backend watch(Backend next) {
        return new ForwardingBackend(next) {
            @Override
            public void destroy(GpuObject object) {
                if (calls.current() instanceof Invocation call) {
                    history(object).destroy(call.origin());
                }
                super.destroy(object);
            }

            @Override
            public void writeBuffer(GpuBuffer buffer, long offset, MemorySegment data) {
                upload(buffer, List.of(Span.of(offset, data.byteSize())), data);
                super.writeBuffer(buffer, offset, data);
            }

            @Override
            public void writeTexture(
                    TexelCopyTextureInfo destination, MemorySegment data, TexelCopyBufferLayout layout, Extent3D size) {
                upload(destination.texture(), Texels.of(destination, size), data.asSlice(layout.offset()));
                super.writeTexture(destination, data, layout, size);
            }

            @Override
            public void readBuffer(GpuBuffer buffer, long offset, MemorySegment into) {
                if ((buffer.usage() & BufferUsage.MAP_READ) != 0) {
                    history(buffer).read(call().origin(), calls.frame());
                }
                super.readBuffer(buffer, offset, into);
            }

            @Override
            public void submit(List<Command> commands) {
                commands.forEach(QueueLog.this::add);
                super.submit(commands);
            }
        };
    }

    private void upload(GpuObject resource, List<Span> spans, MemorySegment data) {
        budget.spend(spans.size());
        MemorySegment copy = null;
        if (data.byteSize() <= MOST_BYTES_OF_AN_UPLOAD && bytesKept < MOST_BYTES_KEPT) {
            bytesKept += data.byteSize();
            copy = MemorySegment.ofArray(data.toArray(ValueLayout.JAVA_BYTE));
        }
        int origin = call().origin();
        int source = call().receiver() == resource ? calls.lastMappedRange(resource) : origin;
        uploads.add(new Upload(origin, source, calls.frame(), resource, spans, copy));
        var write = new History.Write(source, calls.frame(), Writer.UPLOAD);
        spans.forEach(span -> history(resource).write(write, span));
    }

    private void add(Command command) {
        add(Operation.Kind.OTHER, command.origin(), UseFinder.of(command));
        if (command instanceof Command.ComputePass pass) {
            pass.dispatches().forEach(dispatch -> add(Operation.Kind.OTHER, dispatch.origin(), UseFinder.of(dispatch)));
        } else if (command instanceof Command.RenderPass pass) {
            addCommandsOf(pass);
            passes.add(new Trace.Pass(calls.frame(), pass));
        }
    }

    private void addCommandsOf(Command.RenderPass pass) {
        var state = new RenderState();
        for (RenderCommand command : pass.commands().commands()) {
            state.apply(command);
            if (command instanceof AnyDraw draw) {
                add(Operation.Kind.DRAW, draw.origin(), UseFinder.of(draw, state));
            } else if (command instanceof ExecuteBundles execute) {
                submittedCalls.add(execute.origin());
                for (GpuRenderBundle bundle : execute.bundles()) {
                    add(
                            Operation.Kind.BUNDLE,
                            execute.origin(),
                            calls.traced(bundle).uses());
                }
            }
        }
    }

    private void add(Operation.Kind kind, int origin, List<Use> uses) {
        if (uses.isEmpty()) {
            return;
        }
        budget.spend(uses.size());
        int frame = calls.frame();
        int submit = call().origin();
        work.add(new Operation(kind, origin, submit, frame, uses));
        for (Use use : uses) {
            History history = history(use.resource());
            if (use.role().reads()) {
                history.read(submit, frame);
            }
            if (use.role().writes()) {
                history.write(new History.Write(use.origin(), frame, writerOf(use, uses)), use.span());
            }
        }
    }

    private Writer writerOf(Use write, List<Use> uses) {
        return switch (write.role()) {
            case STORAGE -> Writer.SHADER;
            case ATTACHMENT -> Writer.PASS;
            case COPY_DESTINATION ->
                history(uses.getFirst().resource()).wasUploadedIn(calls.frame()) ? Writer.STAGED_COPY : Writer.TRANSFER;
            default -> Writer.TRANSFER;
        };
    }

    private History history(GpuObject resource) {
        return histories.computeIfAbsent(resource, _ -> new History());
    }

    private Invocation call() {
        return requireNonNull(calls.current());
    }
}
