package bundlescope.wgsl.analysis;

import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.reflect.Access;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.syntax.DiagnosticFilters;
import bundlescope.wgsl.tree.Builtin;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Local;
import bundlescope.wgsl.tree.Named;
import bundlescope.wgsl.tree.Operands;
import bundlescope.wgsl.tree.Stmt;
import bundlescope.wgsl.tree.TextureBuiltin;
import bundlescope.wgsl.tree.UserFunction;
import bundlescope.wgsl.tree.Variable;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.TextureType;
import bundlescope.wgsl.types.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;

/// The part of a function's uniformity graph that expressions make.
final class ValueGraph {
    /// A node that must be uniform, and why.
    record Demand(Node node, Summary.Requirement requirement) {}

    /// A pointer or reference: its root identifier, the node for where it points, and whether that is only a part.
    private record View(Named root, Node address, boolean partial) {}

    final List<Demand> demands = new ArrayList<>();
    Contents contents = Contents.EMPTY;

    /// Counts the steps that can grow faster than the function does.
    final LongConsumer work;

    private final Map<UserFunction, Summary> callees;
    private final DiagnosticFilters filters;
    private final Map<Local, Node> values = new HashMap<>();
    private final Map<Local, View> pointers = new HashMap<>();

    /// The number in `contents` of each variable, and of each parameter that points into the function address space.
    private final Map<Named, Integer> tracked = new HashMap<>();

    ValueGraph(Map<UserFunction, Summary> callees, DiagnosticFilters filters, LongConsumer work) {
        this.callees = callees;
        this.filters = filters;
        this.work = work;
    }

    void bindParameter(Local parameter, Node value) {
        if (parameter.type() instanceof PointerType) {
            pointers.put(parameter, new View(parameter, value, false));
        } else {
            values.put(parameter, value);
        }
    }

    void bindLet(Local local, Expr value, Node control) {
        if (local.type() instanceof PointerType) {
            pointers.put(local, view(value, control));
        } else {
            values.put(local, value(value, control));
        }
    }

    /// Follows the contents of a variable from here on, and returns its number.
    int track(Named variable, Node initial) {
        int number = tracked.size();
        tracked.put(variable, number);
        contents = contents.with(number, initial);
        return number;
    }

    /// The value that a variable in scope has now.
    Node current(int variable) {
        return requireNonNull(contents.get(variable));
    }

    /// Gives each variable that the loop names a new node for the start of an iteration, and returns those nodes.
    Map<Integer, Node> openLoop(Stmt.Loop loop) {
        Map<Integer, Node> opened = new HashMap<>();
        new Walk(_ -> {}, expression -> {
                    work.accept(1);
                    Named root = switch (expression) {
                        case Expr.VariableUse use -> use.variable();
                        case Expr.LocalUse use when pointers.get(use.local()) instanceof View pointer -> pointer.root();
                        default -> null;
                    };
                    if (root != null && tracked.get(root) instanceof Integer variable) {
                        opened.computeIfAbsent(variable, _ -> Node.on(current(variable)));
                    }
                })
                .in(loop);
        work.accept((long) opened.size() * Node.STEPS);
        opened.forEach((variable, start) -> contents = contents.with(variable, start));
        return opened;
    }

    void assign(Stmt.Assign assign, Node control) {
        View target = view(assign.target(), control);
        Node previous = assign.op() == null ? control : read(target, assign.target());
        write(target, Node.on(previous, value(assign.value(), control)));
    }

    /// The node for the value of an expression that is evaluated under `control`.
    Node value(Expr expression, Node control) {
        return switch (expression) {
            case Expr _
            when expression.type() instanceof PointerType ->
                view(expression, control).address();
            case Expr.Constant _, Expr.Deferred _ -> control;
            case Expr.LocalUse use -> Node.on(control, requireNonNull(values.get(use.local())));
            case Expr.Load load -> read(view(load.reference(), control), load.reference());
            case Expr.Binary binary
            when binary.op().isShortCircuit() -> value(binary.right(), value(binary.left(), control));
            case Expr.Call call -> userCall(call, control);
            case Expr.BuiltinCall call -> builtinCall(call, control);
            case Expr.TextureCall call -> textureCall(call, control);
            default -> operands(expression, control);
        };
    }

    private Node operands(Expr expression, Node control) {
        Node result = Node.on(control);
        for (Expr operand : Operands.of(expression)) {
            result.add(value(operand, control));
        }
        return result;
    }

    private View view(Expr expression, Node control) {
        if (expression instanceof Expr.VariableUse use) {
            return new View(use.variable(), control, false);
        }
        if (expression instanceof Expr.LocalUse use) {
            View pointer = requireNonNull(pointers.get(use.local()));
            return new View(pointer.root(), Node.on(control, pointer.address()), pointer.partial());
        }
        Iterator<Expr> operands = Operands.of(expression).iterator();
        View base = view(operands.next(), control);
        if (expression instanceof Expr.AddressOf || expression instanceof Expr.Deref) {
            return base;
        }
        Node address = Node.on(base.address());
        while (operands.hasNext()) {
            address.add(value(operands.next(), control));
        }
        boolean whole = expression instanceof Expr.Swizzle swizzle
                && swizzle.type().equals(Types.stored(swizzle.base().type()));
        return new View(base.root(), address, base.partial() || !whole);
    }

    /// The value behind a view, which `memory` is the expression of.
    private Node read(View view, Expr memory) {
        if (tracked.get(view.root()) instanceof Integer variable) {
            return Node.on(view.address(), current(variable));
        }
        Access access = view.root() instanceof Variable variable
                ? variable.reference().access()
                : ((PointerType) ((Local) view.root()).type()).access();
        return access.canWrite()
                ? Node.source("'" + view.root().name() + "', which the shader can write", memory.span())
                : view.address();
    }

    private void write(View view, Node value) {
        if (tracked.get(view.root()) instanceof Integer variable) {
            contents = contents.with(
                    variable,
                    view.partial()
                            ? Node.on(value, view.address(), current(variable))
                            : Node.on(value, view.address()));
        }
    }

    private Node builtinCall(Expr.BuiltinCall call, Node control) {
        Builtin builtin = call.builtin();
        Node arguments = operands(call, control);
        if (builtin.isDerivative()) {
            return derivative(builtin.spelling(), call.span(), control);
        }
        if (builtin.isBarrier()) {
            demand(control, DiagnosticFilters.Level.ERROR, builtin.spelling(), "uniform control flow", call.span());
            demand(arguments, DiagnosticFilters.Level.ERROR, builtin.spelling(), "a uniform pointer", call.span());
        }
        return builtin.isAtomic() ? resultOf(builtin.spelling(), call.span()) : arguments;
    }

    private Node textureCall(Expr.TextureCall call, Node control) {
        Node arguments = operands(call, control);
        if (call.builtin().takesDerivatives()) {
            return derivative(call.builtin().spelling(), call.span(), control);
        }
        boolean mutable = call.builtin() == TextureBuiltin.LOAD
                && call.texture().type() instanceof TextureType.Storage texture
                && texture.access().canWrite();
        return mutable ? resultOf(call.builtin().spelling(), call.span()) : arguments;
    }

    private Node derivative(String builtin, Span span, Node control) {
        demand(control, filters.derivativeUniformityAt(span.start()), builtin, "uniform control flow", span);
        return resultOf(builtin, span);
    }

    private void demand(Node node, DiagnosticFilters.Level level, String builtin, String needs, Span span) {
        if (level != DiagnosticFilters.Level.OFF) {
            demands.add(new Demand(node, new Summary.Requirement(level, builtin, needs, span)));
        }
    }

    private Node userCall(Expr.Call call, Node control) {
        Summary callee = requireNonNull(callees.get(call.function()));
        var inputs = new Node[Summary.valueOf(call.arguments().size())];
        Arrays.fill(inputs, control);
        Map<Integer, View> views = new HashMap<>();
        for (int i = 0; i < call.arguments().size(); i++) {
            Expr argument = call.arguments().get(i);
            if (argument.type() instanceof PointerType) {
                View view = view(argument, control);
                views.put(i, view);
                inputs[Summary.valueOf(i)] = view.address();
            } else {
                inputs[Summary.valueOf(i)] = value(argument, control);
            }
        }
        views.forEach((i, view) ->
                inputs[Summary.contentsOf(i)] = read(view, call.arguments().get(i)));
        callee.requirements().forEach((input, requirement) -> demands.add(new Demand(inputs[input], requirement)));
        callee.contents().forEach((i, reach) -> write(requireNonNull(views.get(i)), output(reach, inputs)));
        return output(callee.result(), inputs);
    }

    private Node output(Node.Reach reach, Node[] inputs) {
        work.accept(reach.inputs().cardinality());
        Node output = Node.on(inputs[Summary.CONTROL]);
        reach.inputs().stream().forEach(input -> output.add(inputs[input]));
        if (reach.source() != null) {
            output.add(Node.source(reach.source()));
        }
        return output;
    }

    private static Node resultOf(String builtin, Span span) {
        return Node.source("the result of '" + builtin + "'", span);
    }
}
