package bundlescope.wgsl.names;

import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.source.Budget;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.syntax.DeclNode;
import bundlescope.wgsl.syntax.ExprNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The outcome of name resolution for a module.
public final class Names {
    private final IdentityHashMap<ExprNode.Name, DeclNode> targets;
    private final IdentityHashMap<DeclNode, List<DeclNode>> dependencies;
    private final List<DeclNode> order;

    Names(
            List<DeclNode> globals,
            IdentityHashMap<ExprNode.Name, DeclNode> targets,
            IdentityHashMap<DeclNode, List<DeclNode>> dependencies) {
        this.targets = targets;
        this.dependencies = dependencies;
        this.order = reachedFrom(globals, _ -> true, new Budget());
    }

    /// The declaration that a name means, or null if it can only be a predeclared one.
    public @Nullable DeclNode target(ExprNode.Name name) {
        return targets.get(name);
    }

    /// The module's declarations, each after those that it names.
    public List<DeclNode> order() {
        return order;
    }

    /// The roots and the module's declarations that they name, directly or not, each after those that it names.
    ///
    /// The search keeps its own stack, as a chain of declarations can be as long as the source allows.
    ///
    /// @param follow whether to look at what a declaration names
    public List<DeclNode> reachedFrom(List<DeclNode> roots, Predicate<DeclNode> follow, Budget budget) {
        record Visit(@Nullable DeclNode declaration, Iterator<DeclNode> remaining) {}
        List<DeclNode> reached = new ArrayList<>();
        var finished = new IdentityHashMap<DeclNode, Boolean>();
        List<Visit> path = new ArrayList<>(List.of(new Visit(null, roots.iterator())));
        while (!path.isEmpty()) {
            Visit visit = path.getLast();
            if (visit.remaining().hasNext()) {
                DeclNode next = visit.remaining().next();
                budget.spend(1, next.span());
                Boolean done = finished.putIfAbsent(next, false);
                if (done == null) {
                    path.add(new Visit(
                            next,
                            follow.test(next)
                                    ? requireNonNull(dependencies.get(next)).iterator()
                                    : Collections.emptyIterator()));
                } else if (!done) {
                    throw cycle(
                            next,
                            path.stream()
                                    .map(Visit::declaration)
                                    .dropWhile(member -> member != next)
                                    .map(member -> requireNonNull(member).name().text()));
                }
            } else if (path.removeLast().declaration() instanceof DeclNode declaration) {
                finished.put(declaration, true);
                reached.add(declaration);
            }
        }
        return reached;
    }

    private static CompileError cycle(DeclNode start, Stream<String> members) {
        String name = start.name().text();
        return new CompileError(
                start.span(),
                "'" + name + "' depends on itself, and WGSL has no recursion: "
                        + members.collect(Collectors.joining(" -> ")) + " -> " + name);
    }
}
