package bundlescope.debugger.minimize;

import bundlescope.scene.Id;
import bundlescope.scene.Param;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.Uses;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;

/// Drops the turns of loops from both ends, and takes the steps out of a block that is no longer needed.
final class FewerTurns {
    private FewerTurns() {}

    /// A param often counts the turns of several loops that only shrink together.
    static void lowerParams(Search search) {
        for (Param param : search.best().params()) {
            Scene scene = search.best();
            if (param.isWhole() && countsTurns(scene, param)) {
                search.lower(
                        (int) Math.max(1, param.min()), (int) param.value(), n -> scene.withParam(param.name(), n));
            }
        }
    }

    private static boolean countsTurns(Scene scene, Param param) {
        return scene.allSteps()
                .anyMatch(step ->
                        step instanceof Step.Repeat && Uses.of(step).names().contains(param.name()));
    }

    /// Goes backwards, so that no change moves a block that is still to come.
    static void reduce(Search search) {
        for (Step step : search.best().allSteps().toList().reversed()) {
            switch (search.best().step(step.at()).orElse(null)) {
                case Step.Repeat repeat -> shorten(search, repeat);
                case Step.Branch branch -> {
                    if (!search.offer(unwrapped(search.best(), branch.at(), "do"))) {
                        search.offer(unwrapped(search.best(), branch.at(), "else"));
                    }
                }
                case null, default -> {}
            }
        }
    }

    /// Drops the last turns of a loop, among steps or in a list.
    ///
    /// @return the turns that are left, or 0 if their number is not fixed
    static int cutEnd(Search search, Step.Repeat repeat) {
        Scene scene = search.best();
        int turns = (int) Expression.tryOf(repeat.count())
                .map(count -> count.valueWith(scene.namesAt(0)))
                .orElse(OptionalDouble.empty())
                .orElse(0);
        return search.lower(1, turns, left -> scene.replace(repeat.at().child("repeat"), Json.of(left)));
    }

    private static void shorten(Search search, Step.Repeat repeat) {
        int turns = cutEnd(search, repeat);
        Scene scene = search.best();
        String variable = repeat.variable();
        int left = search.lower(
                1,
                turns,
                last -> substituted(scene, repeat, "(" + variable + " + " + (turns - last) + ")")
                        .replace(repeat.at().child("repeat"), Json.of(last)));
        if (left == 1) {
            search.offer(unwrapped(substituted(scene, repeat, Integer.toString(turns - 1)), repeat.at(), "do"));
        }
    }

    private static Scene unwrapped(Scene scene, Pointer block, String branch) {
        List<Json> inside =
                scene.steps(block.child(branch)).stream().map(Step::json).toList();
        return scene.get(block.parent()) instanceof JsonArray list
                ? scene.replace(block.parent(), list.spliced(block.index(), block.index() + 1, inside))
                : scene;
    }

    /// The scene with `value` in place of the loop's variable throughout its body.
    private static Scene substituted(Scene scene, Step.Repeat repeat, String value) {
        Substitution substitution = new Substitution(repeat.variable(), value);
        List<Map.Entry<Pointer, Json>> edits = new ArrayList<>();
        repeat.body().forEach(step -> substitution.collect(step, edits));
        Scene edited = scene;
        for (Map.Entry<Pointer, Json> edit : edits) {
            edited = edited.replace(edit.getKey(), edit.getValue());
        }
        return edited;
    }

    private record Substitution(String variable, String value) implements UnaryOperator<String> {
        @Override
        public String apply(String name) {
            return name.equals(variable) ? value : name;
        }

        void collect(Step step, List<Map.Entry<Pointer, Json>> edits) {
            Uses uses = Uses.of(step);
            boolean hides =
                    step instanceof Step.Repeat inner && inner.variable().equals(variable);
            for (Uses.ExpressionUse use : uses.expressions()) {
                if (use.expression().names().contains(variable) && !use.bound().contains(variable)) {
                    edits.add(Map.entry(use.at(), json(in(use.expression()))));
                }
            }
            if (step instanceof Step.Call call) {
                for (Uses.IdUse use : uses.ids()) {
                    String method = use.at().equals(call.at().child("call")) ? "." + call.method() : "";
                    edits.add(Map.entry(use.at(), Json.of(in(use.id()) + method)));
                }
                call.id()
                        .flatMap(Id::tryParse)
                        .ifPresent(id -> edits.add(Map.entry(call.at().child("id"), Json.of(in(id).toString()))));
            }
            if (!hides) {
                step.children().forEach(child -> collect(child, edits));
            }
        }

        private Id in(Id id) {
            return id.index() == null ? id : new Id(id.name(), in(id.index()));
        }

        private Expression in(Expression expression) {
            Expression changed = Expression.parse(expression.print(this));
            OptionalDouble constant = changed.valueWith(Map.of());
            return constant.isPresent() ? new Expression.Literal(constant.getAsDouble()) : changed;
        }

        private static Json json(Expression expression) {
            return expression instanceof Expression.Literal(double number)
                    ? Json.of(number)
                    : Json.of(expression.toString());
        }
    }
}
