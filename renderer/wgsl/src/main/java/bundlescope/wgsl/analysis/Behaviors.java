package bundlescope.wgsl.analysis;

import bundlescope.wgsl.tree.Stmt;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/// Behaviour analysis: the ways in which control can leave a statement. Remembers each answer.
public final class Behaviors {
    public enum Exit {
        NEXT,
        RETURN,
        BREAK,
        CONTINUE
    }

    private static final Set<Exit> ONLY_NEXT = Set.of(Exit.NEXT);
    private static final Set<Exit> ONLY_RETURN = Set.of(Exit.RETURN);

    private final IdentityHashMap<Stmt, Set<Exit>> known = new IdentityHashMap<>();

    /// Whether control can reach the next statement.
    public boolean goesOn(Stmt statement) {
        return of(statement).contains(Exit.NEXT);
    }

    /// Whether control can do nothing else.
    boolean alwaysGoesOn(Stmt statement) {
        return of(statement).equals(ONLY_NEXT);
    }

    public Set<Exit> of(Stmt statement) {
        return switch (statement) {
            case Stmt.Let _, Stmt.Var _, Stmt.Assign _, Stmt.Evaluate _, Stmt.Discard _ -> ONLY_NEXT;
            case Stmt.Return _ -> ONLY_RETURN;
            case Stmt.Break _ -> Set.of(Exit.BREAK);
            case Stmt.Continue _ -> Set.of(Exit.CONTINUE);
            case Stmt.Block block -> sequence(block);
            case Stmt.If branch -> union(List.of(branch.then(), branch.otherwise()));
            case Stmt.Switch choice ->
                breakGoesOn(
                        union(choice.clauses().stream().map(Stmt.Clause::body).toList()));
            case Stmt.Loop loop -> loop(loop);
        };
    }

    private Set<Exit> sequence(Stmt.Block block) {
        Set<Exit> exits = known.get(block);
        if (exits == null) {
            exits = EnumSet.of(Exit.NEXT);
            for (Stmt statement : block.statements()) {
                if (exits.remove(Exit.NEXT)) {
                    exits.addAll(of(statement));
                }
            }
            known.put(block, exits);
        }
        return exits;
    }

    private Set<Exit> loop(Stmt.Loop loop) {
        if (of(loop.body()).equals(ONLY_RETURN)) {
            return ONLY_RETURN;
        }
        Set<Exit> exits = union(List.of(loop.body(), loop.continuing()));
        exits.remove(Exit.NEXT);
        exits.remove(Exit.CONTINUE);
        if (loop.breakIf() != null) {
            exits.add(Exit.BREAK);
        }
        return breakGoesOn(exits);
    }

    private Set<Exit> union(List<Stmt.Block> blocks) {
        Set<Exit> exits = EnumSet.noneOf(Exit.class);
        for (Stmt.Block block : blocks) {
            exits.addAll(sequence(block));
        }
        return exits;
    }

    private static Set<Exit> breakGoesOn(Set<Exit> exits) {
        if (exits.remove(Exit.BREAK)) {
            exits.add(Exit.NEXT);
        }
        return exits;
    }
}
