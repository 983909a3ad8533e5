package bundlescope.debugger.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/// The value that was last put on each part of a resource.
public final class SpanMap<T> {
    /// A span on which one value lies.
    public record Part<T>(Span span, T value) {}

    private final NavigableMap<Long, Part<T>> byStart = new TreeMap<>();

    /// @return whether a value lay anywhere in the span before
    public boolean put(Span span, T value) {
        if (span.isEmpty()) {
            return false;
        }
        boolean covers = touches(span);
        if (covers) {
            splitAt(span.start());
            splitAt(span.end());
            byStart.subMap(span.start(), span.end()).clear();
        }
        byStart.put(span.start(), new Part<>(span, value));
        return covers;
    }

    /// Whether a value lies anywhere in the span.
    public boolean touches(Span span) {
        return lastIn(span).isPresent();
    }

    /// The value that lies nearest to the end of the span, within it.
    public Optional<T> lastIn(Span span) {
        var last = byStart.lowerEntry(span.end());
        return last == null || last.getValue().span().within(span).isEmpty()
                ? Optional.empty()
                : Optional.of(last.getValue().value());
    }

    /// The parts that lie in the span, cut to it, in order.
    public List<Part<T>> within(Span span) {
        if (!touches(span)) {
            return List.of();
        }
        long from = Objects.requireNonNullElse(byStart.floorKey(span.start()), span.start());
        List<Part<T>> parts = new ArrayList<>();
        for (Part<T> part : byStart.subMap(from, span.end()).values()) {
            Span common = part.span().within(span);
            if (!common.isEmpty()) {
                parts.add(new Part<>(common, part.value()));
            }
        }
        return List.copyOf(parts);
    }

    private void splitAt(long place) {
        var before = byStart.lowerEntry(place);
        if (before != null && before.getValue().span().end() > place) {
            Part<T> part = before.getValue();
            byStart.put(before.getKey(), new Part<>(new Span(before.getKey(), place), part.value()));
            byStart.put(place, new Part<>(new Span(place, part.span().end()), part.value()));
        }
    }
}
