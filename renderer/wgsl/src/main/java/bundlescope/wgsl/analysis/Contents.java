package bundlescope.wgsl.analysis;

import bundlescope.wgsl.source.Budget;
import bundlescope.wgsl.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The node for the value in each of a function's variables, at one point of the walk.
///
/// Variables are numbered in the order of their declarations, and a number is used again once its scope has ended.
final class Contents {
    /// The work of making one node, which also stands for its memory, and the copied items that make one step.
    private static final int STEPS_PER_NODE = 8;

    private final List<Node> nodes;
    private final Budget budget;
    private final Span function;

    Contents(Budget budget, Span function) {
        this(new ArrayList<>(), budget, function);
    }

    private Contents(List<Node> nodes, Budget budget, Span function) {
        this.nodes = nodes;
        this.budget = budget;
        this.function = function;
    }

    int size() {
        return nodes.size();
    }

    Node get(int variable) {
        return nodes.get(variable);
    }

    void set(int variable, Node value) {
        nodes.set(variable, value);
    }

    /// Adds a variable and returns its number.
    int declare(Node value) {
        nodes.add(value);
        return nodes.size() - 1;
    }

    /// Ends the scope of all but the first `count` variables.
    void keep(int count) {
        nodes.subList(Math.min(count, nodes.size()), nodes.size()).clear();
    }

    /// Counts work that is done for the same function.
    void spend(long steps) {
        budget.spend(steps, function);
    }

    Contents copy() {
        budget.spend(nodes.size() / STEPS_PER_NODE, function);
        return new Contents(new ArrayList<>(nodes), budget, function);
    }

    /// The contents where this path and an earlier one, if any, meet. Only what both have is still in scope there.
    Contents joinedWith(@Nullable Contents other) {
        Contents joined = copy();
        if (other != null) {
            joined.keep(other.size());
            for (int i = 0; i < joined.size(); i++) {
                if (get(i) != other.get(i)) {
                    budget.spend(STEPS_PER_NODE, function);
                    joined.set(i, Node.on(get(i), other.get(i)));
                }
            }
        }
        return joined;
    }

    /// Gives each variable a new node for the start of an iteration, and returns them for [#closeLoop].
    Contents openLoop() {
        budget.spend((long) nodes.size() * STEPS_PER_NODE, function);
        nodes.replaceAll(Node::on);
        return copy();
    }

    /// Makes the next iteration start from these contents too.
    void closeLoop(Contents start) {
        for (int i = 0; i < start.size(); i++) {
            start.get(i).add(get(i));
        }
    }
}
