package bundlescope.debugger.frame;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.text.CommandText;
import bundlescope.scene.run.Address;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.GpuDevice;
import bundlescope.webgpu.backend.Backend;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.Dispatch;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.core.GpuObject;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/// A frame as a list of events, on a device that can be put back to the moment after any of them. It serves until its
/// [FrameDebugger] moves on, and only on that debugger's thread.
public final class CapturedFrame {
    /// Stands for a state that is that of no event.
    private static final int ALTERED = Integer.MIN_VALUE;

    private final int number;
    private final Run run;
    private final Recorder recorder;
    private final Snapshot snapshot;
    private final List<Event> events;
    private final IdentityHashMap<Object, String> ids = new IdentityHashMap<>();
    private final Map<Class<?>, Object> tools = new HashMap<>();
    private int position;

    CapturedFrame(int number, Run run, Recorder recorder, Snapshot snapshot, List<Event> events) {
        this.number = number;
        this.run = run;
        this.recorder = recorder;
        this.snapshot = snapshot;
        this.events = Collections.unmodifiableList(events);
        position = events.size() - 1;
        run.objects().forEach((id, object) -> ids.putIfAbsent(object, id));
    }

    public int number() {
        return number;
    }

    public List<Event> events() {
        return events;
    }

    public Run run() {
        return run;
    }

    public GpuDevice device() {
        return run.device();
    }

    /// Takes commands unchecked and unobserved. Call [#markAltered] after any that change the scene's resources.
    public Backend backend() {
        return recorder.unobserved();
    }

    public void markAltered() {
        position = ALTERED;
    }

    /// The frame's one instance of a class that keeps pipelines or textures for it.
    public <T> T tool(Class<T> type, Function<CapturedFrame, T> make) {
        if (!tools.containsKey(type)) {
            tools.put(type, make.apply(this));
        }
        return type.cast(requireNonNull(tools.get(type)));
    }

    /// The id that names an object at the end of the frame, or else what errors call it.
    public String nameOf(GpuObject object) {
        return ids.getOrDefault(object, object.toString());
    }

    public CommandText commandText() {
        return new CommandText(this::nameOf);
    }

    public Address addressOf(int origin) {
        return run.addressOf(origin).orElseGet(() -> new Address(number, run.pointerOf(origin), List.of()));
    }

    public Place placeOf(int index) {
        Event event = events.get(index);
        Event.BundleRun via = event instanceof Event.InPass step ? step.via() : null;
        return via == null
                ? new Place(addressOf(event.origin()), null, 0)
                : new Place(addressOf(event.origin()), addressOf(via.call().origin()), via.index());
    }

    /// The first event that fits, or with `near` itself fitting, that one.
    public OptionalInt find(Place wanted, int near) {
        IntStream candidates = IntStream.concat(
                IntStream.of(near).filter(index -> index >= 0 && index < events.size()),
                IntStream.range(0, events.size()));
        return candidates.filter(index -> wanted.asksFor(placeOf(index))).findFirst();
    }

    /// The step that last wrote a resource, as of an event, and the frame in which the write was carried out.
    public Optional<Address> lastWrite(GpuObject resource, int index) {
        var writes = tool(WriteIndex.class, WriteIndex::new).of(resource);
        Integer event = writes.floor(index);
        Recorder.Write write = event == null
                ? recorder.lastWrites().get(resource)
                : new Recorder.Write(number, events.get(event).origin());
        return Optional.ofNullable(write).map(found -> {
            Address step = addressOf(found.origin());
            return new Address(found.frame(), step.at(), step.turns());
        });
    }

    /// The events that write each resource.
    private static final class WriteIndex {
        private final Map<GpuObject, NavigableSet<Integer>> writers = new HashMap<>();

        WriteIndex(CapturedFrame frame) {
            for (int index = 0; index < frame.events.size(); index++) {
                for (Touch touch : Touch.of(frame.events.get(index))) {
                    if (touch.writes()) {
                        writers.computeIfAbsent(touch.resource(), _ -> new TreeSet<>())
                                .add(index);
                    }
                }
            }
        }

        NavigableSet<Integer> of(GpuObject resource) {
            return writers.getOrDefault(resource, Collections.emptyNavigableSet());
        }
    }

    /// Puts every resource as it is after an event; -1 is the start of the frame. A pass that is cut short stores and
    /// resolves what it has drawn so far.
    public void playTo(int index) {
        if (index == position) {
            return;
        }
        boolean canGoOn = position != ALTERED && position < index && (position < 0 || !isInsidePass(position));
        var batch = new ArrayList<Command>(canGoOn ? List.of() : snapshot.restoring());
        int from = canGoOn ? position + 1 : 0;
        position = ALTERED;
        for (Event event : events.subList(from, index + 1)) {
            play(event, batch);
        }
        if (index >= 0 && isInsidePass(index)) {
            batch.add(cutShort((Event.OfPass) events.get(index), index));
        }
        flush(batch);
        position = index;
    }

    /// Leaves the device as the frame did.
    void finish() {
        playTo(events.size() - 1);
        snapshot.free();
    }

    private boolean isInsidePass(int index) {
        return events.get(index) instanceof Event.OfPass event && !(event instanceof Event.PassEnd);
    }

    private void play(Event event, List<Command> batch) {
        switch (event) {
            case Event.BufferWrite write -> {
                flush(batch);
                backend().writeBuffer(write.buffer(), write.offset(), MemorySegment.ofArray(write.data()));
            }
            case Event.TextureWrite write -> {
                flush(batch);
                backend()
                        .writeTexture(
                                write.destination(), MemorySegment.ofArray(write.data()), write.layout(), write.size());
            }
            case Event.Transfer(Command command) -> batch.add(command);
            case Event.Dispatched(Dispatch dispatch) ->
                batch.add(new Command.ComputePass(dispatch.origin(), "", null, List.of(dispatch)));
            case Event.PassEnd end -> batch.add(end.pass());
            case Event.PassBegin _, Event.InPass _, Event.BundleEnd _ -> {}
        }
    }

    private void flush(List<Command> batch) {
        if (!batch.isEmpty()) {
            backend().submit(List.copyOf(batch));
            batch.clear();
        }
    }

    private Command cutShort(Event.OfPass last, int index) {
        List<RenderCommand> commands = new ArrayList<>(index - last.begin());
        for (Event event : events.subList(last.begin(), index + 1)) {
            if (event instanceof Event.InPass step && Passes.isPlain(step.command())) {
                commands.add(step.command());
            }
        }
        return Passes.rebuilt(last.pass(), Passes.stored(last.pass().targets()), null, commands);
    }
}
