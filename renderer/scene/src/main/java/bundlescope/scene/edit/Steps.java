package bundlescope.scene.edit;

import bundlescope.scene.Step;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Makes steps, and copies of steps with a change to each call inside.
public final class Steps {
    private Steps() {}

    public static JsonObject call(String receiver, String method) {
        return JsonObject.EMPTY.with("call", receiver + "." + method);
    }

    /// The same call on another object.
    public static JsonObject on(String receiver, Step.Call call) {
        return call.json().with("call", receiver + "." + call.method());
    }

    /// Copies steps with `change` applied to each call. A call that it turns into null is left out, and so is a block
    /// that is left empty by that.
    public static List<Json> mapCalls(List<? extends Step> steps, Function<Step.Call, @Nullable Json> change) {
        var mapped = new ArrayList<Json>();
        for (Step step : steps) {
            Json result = switch (step) {
                case Step.Call call -> change.apply(call);
                case Step.Block block -> mapBlock(block, change);
                case Step.Other other -> other.json();
            };
            if (result != null) {
                mapped.add(result);
            }
        }
        return mapped;
    }

    /// The steps and all those inside them, whether on or off.
    public static Stream<Step> within(List<? extends Step> steps) {
        return steps.stream().<Step>mapMulti(Step::forEachWithin);
    }

    /// The calls among and inside the steps that are not switched off.
    public static Stream<Step.Call> activeCalls(List<? extends Step> steps) {
        return steps.stream().<Step.Call>mapMulti(Step::forEachActiveCall);
    }

    /// Whether the step is, or holds, a call that is on and passes the test.
    public static boolean anyActive(Step step, Predicate<Step.Call> test) {
        return activeCalls(List.of(step)).anyMatch(test);
    }

    /// Whether a repeat among the items of the step's own lists counts `name` around the value at `at`.
    public static boolean countsWithin(Step step, Pointer at, String name) {
        for (Pointer list = at; list.depth() > step.at().depth() + 1; list = list.parent()) {
            Pointer block = list.parent();
            if (list.key().equals("do")
                    && step.json().at(block.rebase(step.at(), Pointer.ROOT)) instanceof JsonObject json
                    && Step.of(json, block) instanceof Step.Repeat loop
                    && loop.variable().equals(name)) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Json mapBlock(Step.Block block, Function<Step.Call, @Nullable Json> change) {
        List<Json> body = mapCalls(block.body(), change);
        List<Json> otherwise = block instanceof Step.Branch branch ? mapCalls(branch.otherwise(), change) : List.of();
        if (body.isEmpty() && otherwise.isEmpty() && !block.children().isEmpty()) {
            return null;
        }
        JsonObject copy = block.json().with("do", JsonArray.of(body));
        return block instanceof Step.Branch && copy.has("else") ? copy.with("else", JsonArray.of(otherwise)) : copy;
    }
}
