package bundlescope.debugger.trace;

import bundlescope.scene.run.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;

/// What happened to one buffer or texture.
public final class History {
    /// Of what shaders and passes write, only the first write of each frame is kept.
    public record Write(int origin, int frame, Writer writer) {}

    public enum Writer {
        UPLOAD,
        /// A copy from a resource that was uploaded in the same frame.
        STAGED_COPY,
        /// Another copy, a clear, or the results of queries.
        TRANSFER,
        SHADER,
        PASS
    }

    private final List<Write> writes = new ArrayList<>();
    private final SpanMap<Writer> written = new SpanMap<>();
    private final NavigableMap<Integer, Integer> readFrames = new TreeMap<>();
    private boolean overwritten;
    private int lastReader = Run.NO_STEP;
    private OptionalInt destroyer = OptionalInt.empty();

    /// In the order in which the queue ran them.
    public List<Write> writes() {
        return Collections.unmodifiableList(writes);
    }

    /// Whether anything wrote any of the span, at any time.
    public boolean isWritten(Span span) {
        return written.touches(span);
    }

    /// Whether any part was written more than once.
    public boolean isOverwritten() {
        return overwritten;
    }

    /// For the origin of each `submit` or `getMappedRange` that read it, the frame.
    public NavigableMap<Integer, Integer> reads() {
        return Collections.unmodifiableNavigableMap(readFrames);
    }

    /// The origin of the call that destroyed it, if one did.
    public OptionalInt destroyer() {
        return destroyer;
    }

    void write(Write write, Span span) {
        overwritten |= written.put(span, write.writer());
        Write last = writes.isEmpty() ? null : writes.getLast();
        boolean perFrame = write.writer() == Writer.SHADER || write.writer() == Writer.PASS;
        boolean repeats = last != null
                && last.writer() == write.writer()
                && (perFrame ? last.frame() == write.frame() : last.origin() == write.origin());
        if (!repeats) {
            writes.add(write);
        }
    }

    void read(int origin, int frame) {
        if (origin != lastReader) {
            lastReader = origin;
            readFrames.put(origin, frame);
        }
    }

    void destroy(int origin) {
        destroyer = OptionalInt.of(origin);
    }

    boolean wasUploadedIn(int frame) {
        return !writes.isEmpty()
                && writes.getLast().frame() == frame
                && writes.getLast().writer() == Writer.UPLOAD;
    }
}
