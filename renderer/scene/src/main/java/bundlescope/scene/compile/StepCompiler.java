package bundlescope.scene.compile;

import bundlescope.scene.Id;
import bundlescope.scene.Param;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.Spelling;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.Overload;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonBoolean;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.machine.Instruction;
import bundlescope.scene.machine.Ref;
import bundlescope.scene.machine.StepList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/// Compiles one scene: its head, and then each step that is not switched off.
final class StepCompiler {
    private final Scene scene;
    private final UnknownKeys unknownKeys = new UnknownKeys();
    private final LiteralCheck literals = new LiteralCheck(unknownKeys);
    private final List<Program.Site> sites = new ArrayList<>();
    private final Map<String, Receiver> receivers = new HashMap<>();
    private final Scope scope;
    private final BlockCompiler blocks;
    private final ValueCompiler values;
    private final DataCompiler data;

    StepCompiler(Scene scene) {
        this.scene = scene;
        literals.head(scene);
        scope = new Scope(scene.params().stream().map(Param::name).toList());
        blocks = new BlockCompiler(scope, unknownKeys);
        values = new ValueCompiler(scope, blocks, unknownKeys);
        data = new DataCompiler(values, blocks);
    }

    Program compile() {
        Instruction setup = steps(BlockCompiler.listIn(scene.json(), "setup", Pointer.ROOT));
        Set<String> setupParams = scope.usedParams();
        Instruction frame = steps(BlockCompiler.listIn(scene.json(), "frame", Pointer.ROOT));
        return new Program(
                scene, setup, frame, scope.layout(), List.copyOf(sites), setupParams, unknownKeys.warnings());
    }

    private Instruction steps(List<Step> steps) {
        List<Instruction> compiled = new ArrayList<>(steps.size());
        int[] numbers = new int[steps.size()];
        for (Step step : steps) {
            if (!isOff(step)) {
                numbers[compiled.size()] = sites.size();
                compiled.add(step(step));
            }
        }
        return new StepList(compiled.toArray(Instruction[]::new), numbers);
    }

    private static boolean isOff(Step step) {
        Json off = step.json() instanceof JsonObject object ? object.get("off") : null;
        if (off != null && !(off instanceof JsonBoolean)) {
            throw SceneException.unreadable(step.at().child("off"), "expected true or false, not " + off.kind());
        }
        return step.off();
    }

    private Instruction step(Step step) {
        return switch (step) {
            case Step.Call call -> call(call);
            case Step.Block block -> {
                sites.add(new Program.Site(block, scope.loops(), null, null));
                yield blocks.block(block, this::steps);
            }
            case Step.Other other -> throw SceneException.unreadable(other.at(), whyNoStep(other.json()));
        };
    }

    private Instruction call(Step.Call call) {
        Pointer at = call.at();
        Receiver self = receiverOf(call);
        Json id = call.json().get("id");
        Ref target = id != null ? scope.target(id, at.child("id")) : null;
        Json expectation = call.json().get("expect");
        if (expectation != null) {
            expectation(expectation, at.child("expect"));
        }
        sites.add(new Program.Site(call, scope.loops(), self.id(), target));
        Overload overload = Catalogue.overloadFor(self.method(), call.json()).orElse(null);
        if (overload == null) {
            return machine -> {
                throw self.lacksMethod(machine);
            };
        }
        unknownKeys.check(call.json(), overload.fields(), Step.RESERVED_KEYS, at);
        return Calls.bind(self.method(), self, new Arguments(call, overload, target, values, data));
    }

    /// A capture has the same few calls a million times, so those on an id with no index share one receiver.
    private Receiver receiverOf(Step.Call call) {
        String text = call.json().text("call", "");
        Receiver known = receivers.get(text);
        if (known != null) {
            return known;
        }
        Pointer at = call.at().child("call");
        if (call.receiver().isEmpty() || !Id.isName(call.method())) {
            throw SceneException.unreadable(
                    at, "expected \"receiver.method\", such as \"pass.draw\", not " + Messages.quote(text));
        }
        var receiver = new Receiver(scope.ref(call.receiver(), at), call.method());
        if (Id.isName(call.receiver())) {
            receivers.put(text, receiver);
        }
        return receiver;
    }

    private void expectation(Json expectation, Pointer at) {
        literals.value(expectation, Catalogue.dictionary("StepExpectation"), at);
        Json bytes = expectation instanceof JsonObject object ? object.get("data") : null;
        if (bytes != null) {
            DataCompiler.constant(bytes, at.child("data"));
        }
    }

    private static String whyNoStep(Json json) {
        String expected =
                "expected a step: a call with \"call\", or a block with \"do\" and either \"repeat\" or \"if\"";
        if (!(json instanceof JsonObject object)) {
            return expected + "; this is " + json.kind();
        }
        Json call = object.get("call");
        if (call != null) {
            return "\"call\" must be a string such as \"pass.draw\", not " + call.kind();
        }
        List<String> absent = Stream.of("call", "repeat", "do")
                .filter(key -> !object.has(key))
                .toList();
        return expected
                + object.keys().stream()
                        .map(key -> Spelling.hint(key, absent))
                        .filter(hint -> !hint.isEmpty())
                        .findFirst()
                        .orElse("");
    }
}
