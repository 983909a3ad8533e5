package bundlescope.wgsl.analysis;

import bundlescope.wgsl.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// A node of the uniformity graph: a value or a point of control flow, which is uniform only if all that it has an
/// edge to is.
final class Node {
    /// Something that may differ between invocations.
    record Source(String what, Span span) {}

    /// What a node depends on: inputs of its function by number, and the first source found.
    record Reach(BitSet inputs, @Nullable Source source) {}

    /// The work of making one node, which also stands for its memory.
    static final int STEPS = 4;

    private static final int NO_INPUT = -1;

    private final List<Node> edges;
    private final @Nullable Source source;
    private final int input;

    private Node(List<Node> edges, @Nullable Source source, int input) {
        this.edges = new ArrayList<>(edges);
        this.source = source;
        this.input = input;
    }

    static Node on(Node... dependencies) {
        return new Node(List.of(dependencies), null, NO_INPUT);
    }

    static Node source(Source source) {
        return new Node(List.of(), source, NO_INPUT);
    }

    static Node source(String what, Span span) {
        return source(new Source(what, span));
    }

    static Node input(int number) {
        return new Node(List.of(), null, number);
    }

    void add(Node dependency) {
        edges.add(dependency);
    }

    /// Searches the graph from here, and leaves out and adds to what is `visited`.
    Reach reach(Set<Node> visited) {
        var inputs = new BitSet();
        Source found = null;
        Deque<Node> pending = new ArrayDeque<>(List.of(this));
        while (!pending.isEmpty()) {
            Node node = pending.remove();
            if (visited.add(node)) {
                pending.addAll(node.edges);
                found = found == null ? node.source : found;
                if (node.input != NO_INPUT) {
                    inputs.set(node.input);
                }
            }
        }
        return new Reach(inputs, found);
    }
}
