package bundlescope.debugger.resource;

import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.Event;
import bundlescope.debugger.frame.Touch;
import bundlescope.debugger.text.Words;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Address;
import bundlescope.webgpu.core.GpuObject;
import java.lang.foreign.MemorySegment;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// What a resource holds after an event, and who uses it in that frame.
///
/// @param lastWrite its last write so far; empty if nothing ever wrote it
public record Contents(Data data, List<User> writers, List<User> readers, Optional<Address> lastWrite) {
    /// A longer range is shown up to here.
    public static final int MOST_BYTES = 16 << 20;

    /// The bytes or the texels.
    public sealed interface Data {}

    public record Bytes(Used.Range range, byte[] bytes) implements Data {
        public BufferTable hex() {
            return BufferTable.hex(bytes, range.offset());
        }

        /// Empty where nothing says what the bytes mean.
        public Optional<BufferTable> decoded() {
            return Optional.ofNullable(range.layout())
                    .map(layout -> BufferTable.decoded(layout, bytes, range.offset()))
                    .filter(table -> !table.isEmpty());
        }
    }

    public record Image(Surface surface, Texels texels) implements Data {}

    /// A step that uses the resource: the first event that it made, and how many it made.
    public record User(int event, Pointer at, int times) {}

    public static Contents of(CapturedFrame frame, int index, Used used) {
        frame.playTo(index);
        Data data = switch (used) {
            case Used.Range range -> {
                byte[] bytes = new byte[(int) Math.min(range.size(), MOST_BYTES)];
                if (bytes.length > 0) {
                    frame.backend().readBuffer(range.resource(), range.offset(), MemorySegment.ofArray(bytes));
                }
                yield new Bytes(range, bytes);
            }
            case Used.Image(var _, Surface surface) ->
                new Image(surface, TexelReader.of(frame).read(surface));
        };
        GpuObject resource = used.resource();
        return new Contents(
                data,
                users(frame, new Touch(resource, true)),
                users(frame, new Touch(resource, false)),
                frame.lastWrite(resource, index));
    }

    public static String describeWrite(Optional<Address> write) {
        return write.map(step -> "last written in " + Words.frame(step.frame())).orElse("never written: all zeros");
    }

    private static List<User> users(CapturedFrame frame, Touch touch) {
        Map<Pointer, User> steps = new LinkedHashMap<>();
        for (int index = 0; index < frame.events().size(); index++) {
            Event event = frame.events().get(index);
            if (Touch.of(event).contains(touch)) {
                Pointer at = frame.run().pointerOf(event.origin());
                steps.merge(at, new User(index, at, 1), (first, _) -> new User(first.event(), at, first.times() + 1));
            }
        }
        return List.copyOf(steps.values());
    }
}
