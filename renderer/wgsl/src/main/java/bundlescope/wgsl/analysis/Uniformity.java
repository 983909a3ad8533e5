package bundlescope.wgsl.analysis;

import bundlescope.wgsl.Severity;
import bundlescope.wgsl.reflect.BuiltinValue;
import bundlescope.wgsl.source.Budget;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Report;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.syntax.DiagnosticFilters;
import bundlescope.wgsl.tree.Local;
import bundlescope.wgsl.tree.UserFunction;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.Io;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.StructType;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/// Uniformity analysis: proves that derivatives and barriers are reached by all invocations together.
///
/// Functions are taken callees first. Each gets a graph, and whatever must be uniform is searched from: reaching a
/// source of difference is the failure, and reaching an input of the function passes the requirement on to its
/// callers.
public final class Uniformity {
    private static final Set<BuiltinValue> UNIFORM_INPUTS =
            EnumSet.of(BuiltinValue.WORKGROUP_ID, BuiltinValue.NUM_WORKGROUPS);

    private final DiagnosticFilters filters;
    private final Report report;
    private final Budget budget;
    private final Map<UserFunction, Summary> summaries = new HashMap<>();

    public Uniformity(DiagnosticFilters filters, Report report, Budget budget) {
        this.filters = filters;
        this.report = report;
        this.budget = budget;
    }

    public void analyze(UserFunction function, boolean entryPoint, Span span) {
        var values = new ValueGraph(summaries, filters, steps -> budget.spend(steps, span));
        var flow = new FlowGraph(values);
        for (int i = 0; i < function.parameters().size(); i++) {
            Local parameter = function.parameters().get(i);
            values.bindParameter(
                    parameter,
                    entryPoint && !isUniformInput(parameter)
                            ? Node.source("the input '" + parameter.name() + "'", span)
                            : Node.input(Summary.valueOf(i)));
            if (parameter.type() instanceof PointerType pointer && pointer.space() == AddressSpace.FUNCTION) {
                flow.trackParameter(i, parameter);
            }
        }
        flow.walk(function.body());
        Map<Integer, Node.Reach> contents = new HashMap<>();
        flow.finalContents.forEach((position, node) -> contents.put(position, reach(node, span)));
        summaries.put(function, new Summary(meet(values.demands), reach(flow.result, span), contents));
    }

    /// Reports the demands that fail here, and returns those that are left to the callers. The most severe goes first.
    private Map<Integer, Summary.Requirement> meet(List<ValueGraph.Demand> demands) {
        Map<Integer, Summary.Requirement> passedOn = new TreeMap<>();
        Set<Node> visited = new HashSet<>();
        demands.sort(Comparator.comparing(demand -> demand.requirement().level()));
        for (ValueGraph.Demand demand : demands) {
            Node.Reach reach = demand.node().reach(visited);
            reach.inputs().stream().forEach(input -> passedOn.putIfAbsent(input, demand.requirement()));
            if (reach.source() != null) {
                fail(demand.requirement(), reach.source());
            }
        }
        return passedOn;
    }

    private void fail(Summary.Requirement requirement, Node.Source source) {

        String text = "'" + requirement.builtin() + "' needs " + requirement.needs() + ", but that depends on "
                + source.what() + " (line " + report.lineOf(source.span()) + "), and so may differ between invocations"
                + Summary.alternativeTo(requirement.builtin());
        if (requirement.level() == DiagnosticFilters.Level.ERROR) {
            throw new CompileError(requirement.span(), text);
        }
        report.add(
                requirement.level() == DiagnosticFilters.Level.WARNING ? Severity.WARNING : Severity.INFO,
                requirement.span(),
                text);
    }

    private Node.Reach reach(Node node, Span span) {
        Set<Node> visited = new HashSet<>();
        Node.Reach reach = node.reach(visited);
        budget.spend(visited.size(), span);
        return reach;
    }

    private static boolean isUniformInput(Local parameter) {
        Stream<Io> inputs = parameter.type() instanceof StructType struct
                ? struct.members().stream().map(StructType.Member::io)
                : Stream.of(parameter.io());
        return inputs.allMatch(io -> io.builtin() != null && UNIFORM_INPUTS.contains(io.builtin()));
    }
}
