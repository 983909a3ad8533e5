package bundlescope.scene.edit.bundle;

import bundlescope.scene.Id;
import bundlescope.scene.Step;
import bundlescope.scene.Uses;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/// Something outside some steps that their arguments depend on, and that may differ where the steps are moved to.
///
/// @param step the step that has the argument
/// @param at the argument
/// @param name a param, a variable, or the text of an id
record Dependency(Step step, Pointer at, String name, boolean isObject) {
    /// The dependencies of the calls that `counts` picks, and of the blocks around them among `steps`.
    static List<Dependency> of(List<Step> steps, Predicate<Step.Call> counts) {
        var found = new ArrayList<Dependency>();
        collect(steps, counts, Set.of(), found);
        return found;
    }

    /// The names that one step's own arguments, count or test depend on.
    static List<Dependency> ofHead(Step step) {
        var found = new ArrayList<Dependency>();
        addUses(step, Set.of(), found);
        return found;
    }

    /// Declines an edit because of this, naming the argument and going on with `why`.
    EditDeclined decline(String why) {
        return new EditDeclined(argument() + " uses " + name + ", " + why, at);
    }

    private String argument() {
        return switch (step) {
            case Step.Call call -> "The " + at.prefix(step.at().depth() + 1).key() + " of " + call.method();
            case Step.Repeat _ -> "The count of a repeat";
            case Step.Branch _, Step.Other _ -> "The test of an if";
        };
    }

    private static void collect(
            List<Step> steps, Predicate<Step.Call> counts, Set<String> bound, List<Dependency> found) {
        for (Step step : steps) {
            if (Steps.anyActive(step, counts)) {
                addUses(step, bound, found);
                Set<String> inner = bound;
                if (step instanceof Step.Repeat repeat) {
                    inner = new HashSet<>(bound);
                    inner.add(repeat.variable());
                }
                collect(step.children(), counts, inner, found);
            }
        }
    }

    private static void addUses(Step step, Set<String> bound, List<Dependency> found) {
        Uses uses = Uses.of(step);
        for (Uses.ExpressionUse use : uses.expressions()) {
            addNames(step, use.at(), use.expression(), bound, found);
        }
        for (Uses.IdUse use : uses.ids()) {
            Id id = use.id();
            Expression index = id.index();
            if (index != null) {
                addNames(step, use.at(), index, bound, found);
            }
            if (!use.at().equals(step.at().child("call"))) {
                found.add(new Dependency(step, use.at(), id.toString(), true));
            }
        }
    }

    private static void addNames(
            Step step, Pointer at, Expression expression, Set<String> bound, List<Dependency> found) {
        expression.names().stream()
                .filter(name -> !bound.contains(name) && !Catalogue.isFlag(name) && !Steps.countsWithin(step, at, name))
                .forEach(name -> found.add(new Dependency(step, at, name, false)));
    }
}
