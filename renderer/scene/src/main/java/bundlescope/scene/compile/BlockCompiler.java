package bundlescope.scene.compile;

import bundlescope.scene.SceneException;
import bundlescope.scene.Step;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.machine.Branch;
import bundlescope.scene.machine.Instruction;
import bundlescope.scene.machine.ItemList;
import bundlescope.scene.machine.Loop;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/// Compiles `repeat` and `if`, which are the same among steps and in lists.
final class BlockCompiler {
    private static final List<String> REPEAT_KEYS = List.of("repeat", "as", "do", "note", "off");
    private static final List<String> IF_KEYS = List.of("if", "do", "else", "note", "off");

    private final Scope scope;
    private final UnknownKeys unknownKeys;

    BlockCompiler(Scope scope, UnknownKeys unknownKeys) {
        this.scope = scope;
        this.unknownKeys = unknownKeys;
    }

    /// The entries of the list under `key`, which may be absent.
    static List<Step> listIn(JsonObject object, String key, Pointer at) {
        Json list = object.get(key);
        if (list != null && !(list instanceof JsonArray)) {
            throw SceneException.unreadable(at.child(key), "expected a list, not " + list.kind());
        }
        return Step.listOf(list, at.child(key));
    }

    Instruction block(Step.Block block, Function<List<Step>, Instruction> contents) {
        return switch (block) {
            case Step.Repeat repeat -> loop(repeat, contents);
            case Step.Branch branch -> branch(branch, contents);
        };
    }

    /// Compiles the items of a list, with `item` for each that is no block.
    Instruction items(List<Step> items, Function<Step, Instruction> item) {
        List<Instruction> compiled = new ArrayList<>();
        for (Step entry : items) {
            if (!(entry instanceof Step.Block block)) {
                compiled.add(item.apply(entry));
            } else if (!block.off()) {
                compiled.add(block(block, inner -> items(inner, item)));
            }
        }
        return compiled.size() == 1 ? compiled.getFirst() : new ItemList(compiled.toArray(Instruction[]::new));
    }

    private Instruction loop(Step.Repeat repeat, Function<List<Step>, Instruction> contents) {
        Pointer at = repeat.at();
        unknownKeys.check(repeat.json(), List.of(), REPEAT_KEYS, at);
        Json name = repeat.json().get("as");
        if (name != null) {
            Scope.checkName(name instanceof JsonString(String text) ? text : "", "loop variable", at.child("as"));
        }
        Expression count = scope.numbers().parse(repeat.count(), at.child("repeat"));
        return new Loop(
                at,
                scope.numbers().compile(count, at.child("repeat")),
                scope.layout().loopSlot(scope.loops().size()),
                scope.insideLoop(repeat.variable(), () -> contents.apply(listIn(repeat.json(), "do", at))),
                scope.isSteady(count));
    }

    private Instruction branch(Step.Branch branch, Function<List<Step>, Instruction> contents) {
        Pointer at = branch.at();
        unknownKeys.check(branch.json(), List.of(), IF_KEYS, at);
        Expression test = scope.numbers().parse(branch.test(), at.child("if"));
        return new Branch(
                scope.numbers().compile(test, at.child("if")),
                contents.apply(listIn(branch.json(), "do", at)),
                branch.json().has("else") ? contents.apply(listIn(branch.json(), "else", at)) : null,
                scope.isSteady(test));
    }
}
