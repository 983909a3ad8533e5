package bundlescope.debugger.frame;

import bundlescope.scene.run.Invocation;
import bundlescope.scene.run.Run;
import bundlescope.scene.run.StepObserver;
import bundlescope.webgpu.backend.Backend;
import bundlescope.webgpu.backend.ForwardingBackend;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TexelCopyBufferLayout;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.encoder.GpuRenderPassEncoder;
import bundlescope.webgpu.resource.GpuBuffer;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/// Stands between a run and its back end. It always notes the frame of each resource's last write; while it captures,
/// it also lists the events, saves what they overwrite, and puts off every destroy.
final class Recorder extends ForwardingBackend implements StepObserver {
    record Write(int frame, int origin) {}

    private final Backend next;
    private final Map<GpuObject, Write> lastWrites = new WeakHashMap<>();
    private final Map<Integer, Integer> passEnds = new HashMap<>();
    private final List<GpuObject> doomed = new ArrayList<>();
    private List<Event> events = new ArrayList<>();
    private @Nullable Snapshot snapshot;
    private int frame;
    private int origin = Run.NO_STEP;
    private long observedCalls;

    Recorder(Backend next) {
        super(next);
        this.next = next;
    }

    /// The back end itself, for work that is no part of the scene.
    Backend unobserved() {
        return next;
    }

    long observedCalls() {
        return observedCalls;
    }

    /// The frames before the one that was captured only.
    Map<GpuObject, Write> lastWrites() {
        return lastWrites;
    }

    void skip(int number, Runnable steps) {
        frame = number;
        origin = Run.NO_STEP;
        steps.run();
    }

    List<Event> capture(int number, Snapshot into, Runnable steps) {
        frame = number;
        events = new ArrayList<>();
        snapshot = into;
        try {
            steps.run();
        } finally {
            snapshot = null;
            passEnds.clear();
        }
        return events;
    }

    /// Lets go of the captured frame.
    void release() {
        events.forEach(event -> Touch.of(event).forEach(touch -> note(touch, event.origin())));
        events = new ArrayList<>();
        doomed.forEach(next::destroy);
        doomed.clear();
    }

    @Override
    public void before(Invocation call) {
        origin = call.origin();
        observedCalls++;
        if (snapshot != null && call.receiver() instanceof GpuRenderPassEncoder pass) {
            passEnds.put(pass.origin(), origin);
        }
    }

    @Override
    public void destroy(GpuObject object) {
        if (snapshot == null) {
            next.destroy(object);
        } else {
            doomed.add(object);
        }
    }

    @Override
    public void writeBuffer(GpuBuffer buffer, long offset, MemorySegment data) {
        note(new Touch(buffer, true), origin);
        if (snapshot != null) {
            events.add(new Event.BufferWrite(origin, buffer, offset, data.toArray(ValueLayout.JAVA_BYTE)));
        }
        next.writeBuffer(buffer, offset, data);
    }

    @Override
    public void writeTexture(
            TexelCopyTextureInfo destination, MemorySegment data, TexelCopyBufferLayout layout, Extent3D size) {
        note(new Touch(destination.texture(), true), origin);
        if (snapshot != null) {
            events.add(new Event.TextureWrite(origin, destination, data.toArray(ValueLayout.JAVA_BYTE), layout, size));
        }
        next.writeTexture(destination, data, layout, size);
    }

    @Override
    public void submit(List<Command> commands) {
        for (Command command : commands) {
            Touch.of(command).forEach(touch -> note(touch, command.origin()));
            if (snapshot != null) {
                list(command);
            }
        }
        next.submit(commands);
    }

    private void note(Touch touch, int by) {
        if (!touch.writes()) {
            return;
        }
        if (snapshot == null) {
            lastWrites.put(touch.resource(), new Write(frame, by));
        } else {
            snapshot.save(touch.resource());
        }
    }

    private void list(Command command) {
        switch (command) {
            case Command.RenderPass pass -> list(pass);
            case Command.ComputePass pass ->
                pass.dispatches().forEach(dispatch -> events.add(new Event.Dispatched(dispatch)));
            default -> events.add(new Event.Transfer(command));
        }
    }

    private void list(Command.RenderPass pass) {
        int begin = events.size();
        events.add(new Event.PassBegin(pass, begin));
        for (RenderCommand command : pass.commands().commands()) {
            events.add(new Event.InPass(pass, begin, command, null));
            if (command instanceof RenderCommand.ExecuteBundles call) {
                for (int index = 0; index < call.bundles().length; index++) {
                    var run = new Event.BundleRun(call, index);
                    for (RenderCommand recorded : run.bundle().commands().commands()) {
                        events.add(new Event.InPass(pass, begin, recorded, run));
                    }
                    events.add(new Event.BundleEnd(pass, begin, run));
                }
            }
        }
        events.add(new Event.PassEnd(pass, begin, passEnds.getOrDefault(pass.origin(), pass.origin())));
    }
}
