package bundlescope.debugger.timeline;

import bundlescope.debugger.bundle.Holding;
import bundlescope.debugger.timeline.Event.Kind;
import bundlescope.debugger.trace.BundleCall;
import bundlescope.debugger.trace.History;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.core.GpuObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/// The events of one bundle with its later selves, or of one object that they hold, in the order of their calls.
public record Lane(GpuObject subject, List<Event> events) {
    /// @param lineage a bundle and its later selves
    public static Lane ofBundle(Trace trace, List<TracedBundle> lineage) {
        List<Event> events = new ArrayList<>();
        for (TracedBundle bundle : lineage) {
            events.add(new Event(Kind.RECORDED, bundle.frame(), bundle.origin()));
            for (TracedBundle.Execution execution : bundle.executions()) {
                BundleCall call = execution.call();
                events.add(new Event(
                        trace.wasSubmitted(call) ? Kind.EXECUTED : Kind.NOT_SUBMITTED, call.frame(), call.origin()));
            }
            trace.replacementOf(bundle.bundle())
                    .ifPresent(next -> events.add(new Event(Kind.DROPPED, next.frame(), next.origin())));
        }
        return new Lane(lineage.getFirst().bundle(), onePerKindAndFrame(events));
    }

    /// A lane for each buffer and texture that the bundles hold, and for each other object that was replaced.
    public static List<Lane> ofHoldings(Trace trace, List<TracedBundle> lineage) {
        return lineage.stream()
                .flatMap(bundle -> Holding.allOf(bundle).stream())
                .filter(holding -> holding.isLive()
                        || trace.replacementOf(holding.object()).isPresent())
                .map(Holding::object)
                .distinct()
                .map(object -> ofObject(trace, object))
                .toList();
    }

    public List<Event> eventsIn(int frame) {
        return events.stream().filter(event -> event.frame() == frame).toList();
    }

    private static Lane ofObject(Trace trace, GpuObject object) {
        History history = trace.history(object);
        List<Event> events = new ArrayList<>();
        history.writes().forEach(write -> events.add(new Event(Kind.WRITTEN, write.frame(), write.origin())));
        trace.replacementOf(object)
                .ifPresent(next -> events.add(new Event(Kind.REPLACED, next.frame(), next.origin())));
        history.destroyer()
                .ifPresent(origin -> events.add(
                        new Event(Kind.DESTROYED, trace.addressOf(origin).frame(), origin)));
        return new Lane(object, onePerKindAndFrame(events));
    }

    private static List<Event> onePerKindAndFrame(List<Event> events) {
        Set<Event> seen = new HashSet<>();
        return events.stream()
                .sorted(Comparator.comparingInt(Event::frame).thenComparingInt(Event::origin))
                .filter(event -> seen.add(new Event(event.kind(), event.frame(), Run.NO_STEP)))
                .toList();
    }
}
