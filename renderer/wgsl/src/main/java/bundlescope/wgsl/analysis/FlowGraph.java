package bundlescope.wgsl.analysis;

import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Local;
import bundlescope.wgsl.tree.Stmt;
import bundlescope.wgsl.tree.Variable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/// The part of a function's uniformity graph that statements make.
///
/// Each statement takes the node for the control flow that reaches it, and gives the one that leaves it. Invocations
/// come together again after a statement that can only go on to the next. What cannot be reached is left out.
final class FlowGraph {
    /// The return value.
    final Node result = Node.on();

    /// What is behind each tracked parameter at a return, by the parameter's position.
    final Map<Integer, Node> finalContents = new HashMap<>();

    private final ValueGraph values;
    private final Behaviors behaviors = new Behaviors();
    private final Map<Integer, Integer> trackedParameters = new HashMap<>();
    private final Deque<Junction> breaks = new ArrayDeque<>();
    private final Deque<Junction> continues = new ArrayDeque<>();

    FlowGraph(ValueGraph values) {
        this.values = values;
    }

    /// Follows the memory behind a parameter that points into the function address space.
    void trackParameter(int position, Local parameter) {
        trackedParameters.put(position, values.track(parameter, Node.input(Summary.contentsOf(position))));
        finalContents.put(position, Node.on());
    }

    void walk(Stmt.Block body) {
        Node end = statement(body, Node.input(Summary.CONTROL));
        if (behaviors.goesOn(body)) {
            statement(new Stmt.Return(null), end);
        }
    }

    private Node statement(Stmt statement, Node control) {
        switch (statement) {
            case Stmt.Block block -> {
                return sequence(block, control);
            }
            case Stmt.If branch -> {
                return branches(
                        branch,
                        List.of(branch.then(), branch.otherwise()),
                        values.value(branch.condition(), control),
                        new Junction(values.work),
                        control);
            }
            case Stmt.Switch choice -> {
                breaks.push(new Junction(values.work));
                Node end = branches(
                        choice,
                        choice.clauses().stream().map(Stmt.Clause::body).toList(),
                        values.value(choice.selector(), control),
                        breaks.getFirst(),
                        control);
                breaks.pop();
                return end;
            }
            case Stmt.Loop loop -> {
                return loop(loop, control);
            }
            case Stmt.Let let -> values.bindLet(let.local(), let.value(), control);
            case Stmt.Var(Variable variable) ->
                values.track(
                        variable,
                        variable.initializer() == null ? control : values.value(variable.initializer(), control));
            case Stmt.Assign assign -> values.assign(assign, control);
            case Stmt.Evaluate(Expr expression) -> values.value(expression, control);
            case Stmt.Break _ -> breaks.getFirst().add(values.contents);
            case Stmt.Continue _ -> continues.getFirst().add(values.contents);
            case Stmt.Return leave -> {
                if (leave.value() != null) {
                    result.add(values.value(leave.value(), control));
                }
                values.work.accept(finalContents.size());
                finalContents.forEach(
                        (position, node) -> node.add(values.current(requireNonNull(trackedParameters.get(position)))));
            }
            case Stmt.Discard _ -> {}
        }
        return control;
    }

    private Node sequence(Stmt.Block block, Node start) {
        Node control = start;
        for (Stmt statement : block.statements()) {
            control = statement(statement, control);
            if (!behaviors.goesOn(statement)) {
                break;
            }
        }
        return control;
    }

    private Node branches(Stmt whole, List<Stmt.Block> branches, Node selector, Junction exits, Node control) {
        Contents before = values.contents;
        Node end = Node.on();
        for (Stmt.Block branch : branches) {
            values.contents = before;
            end.add(statement(branch, selector));
            if (behaviors.goesOn(branch)) {
                exits.add(values.contents);
            }
        }
        leave(exits, before);
        return behaviors.alwaysGoesOn(whole) ? control : end;
    }

    private Node loop(Stmt.Loop loop, Node control) {
        Map<Integer, Node> opened = values.openLoop(loop);
        Contents start = values.contents;
        Node iteration = Node.on(control);
        breaks.push(new Junction(values.work));
        continues.push(new Junction(values.work));
        Node end = sequence(loop.body(), iteration);
        Junction continuing = continues.pop();
        if (behaviors.goesOn(loop.body())) {
            continuing.add(values.contents);
        }
        if (continuing.joined() instanceof Contents joined) {
            values.contents = joined;
            end = sequence(loop.continuing(), end);
            if (loop.breakIf() != null) {
                end = values.value(loop.breakIf(), end);
                breaks.getFirst().add(values.contents);
            }
            iteration.add(end);
            opened.forEach((variable, node) -> node.add(values.current(variable)));
        }
        leave(breaks.pop(), start);
        return behaviors.alwaysGoesOn(loop) ? control : end;
    }

    private void leave(Junction exits, Contents before) {
        values.contents = Objects.requireNonNullElse(exits.joined(), before);
    }
}
