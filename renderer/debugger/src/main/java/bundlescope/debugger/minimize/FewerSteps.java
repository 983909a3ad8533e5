package bundlescope.debugger.minimize;

import bundlescope.scene.Step;
import java.util.BitSet;
import java.util.function.Predicate;

/// Drops calls by delta debugging: runs of half the scene first, then of a quarter, down to single calls. It works from
/// the end, so that the users of an object go before its maker is tried.
final class FewerSteps {
    private FewerSteps() {}

    /// One bold try that often leaves a hundredth of a capture.
    static void keepRelated(Search search, Predicate<Step.Call> chosen) {
        CallGraph graph = new CallGraph(search.best());
        search.offer(graph.without(graph.withDependants(graph.unrelatedTo(chosen))));
    }

    static void reduce(Search search) {
        CallGraph graph = new CallGraph(search.best());
        for (int length = graph.size(); length > 0; length = Math.min(length, graph.size()) / 2) {
            dropRuns(search, graph, length);
            graph = new CallGraph(search.best());
        }
    }

    private static void dropRuns(Search search, CallGraph graph, int length) {
        BitSet dropped = new BitSet();
        for (int end = graph.size(); end > 0; end -= length) {
            BitSet more = (BitSet) dropped.clone();
            more.set(Math.max(0, end - length), end);
            if (!more.equals(dropped)) {
                more = graph.withDependants(more);
                dropped = search.offer(graph.without(more)) ? more : dropped;
            }
        }
    }
}
