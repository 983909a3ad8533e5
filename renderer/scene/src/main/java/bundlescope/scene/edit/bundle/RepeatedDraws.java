package bundlescope.scene.edit.bundle;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.Uses;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Formats;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Places;
import bundlescope.scene.edit.Renaming;
import bundlescope.scene.edit.Rewrite;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Bundles the draws that the frames of a capture have in common.
///
/// Two draws are the same if their arguments, their state and the formats of their passes are. A *chain* is draws that
/// follow each other in every frame that has any of them. One that is in the last frame and in another becomes a
/// bundle, recorded in setup if its objects exist by then, and else where it is first drawn.
public final class RepeatedDraws {
    /// What tells a draw from the others of its frame.
    ///
    /// @param repetition how many just like it came before it in the frame
    private record Key(Formats formats, Set<Json> state, Json draw, int repetition) {}

    /// A draw as one frame has it.
    ///
    /// @param setters the calls that set state since the draw before it
    /// @param state the calls whose state it draws with, in order
    /// @param joins whether only what a bundle can hold lies between the draw before and this one
    private record Draw(Step.Call call, List<Step.Call> setters, List<Step.Call> state, Role role, boolean joins) {}

    /// What all the frames' copies of one draw have in common.
    private static final class Role {
        private final Formats formats;
        private final Set<@Nullable Role> before = new HashSet<>();
        private final Set<@Nullable Role> after = new HashSet<>();
        private int frames;
        private int lastFrame;
        private @Nullable String bundle;

        Role(Formats formats) {
            this.formats = formats;
        }
    }

    private final Outline outline;
    private final Scene scene;
    private final Rewrite rewrite;
    private final Map<Key, Role> roles = new HashMap<>();
    private final Map<Key, Integer> repetitions = new HashMap<>();
    private final Set<String> newIds = new HashSet<>();

    private RepeatedDraws(Outline outline) {
        this.outline = outline;
        scene = outline.scene();
        rewrite = new Rewrite(scene);
    }

    /// Whether the scene has the form of a capture: one `if` for each of its frames, in order.
    public static boolean isCapture(Scene scene) {
        List<Step> frames = scene.frame();
        return scene.frames().equals(OptionalInt.of(frames.size()))
                && frames.stream()
                        .allMatch(step -> step instanceof Step.Branch branch
                                && !branch.off()
                                && branch.otherwise().isEmpty()
                                && Expression.tryOf(branch.test())
                                        .equals(Optional.of(Expression.parse(
                                                "frame == " + step.at().index()))));
    }

    static Scene bundle(Outline outline) {
        return new RepeatedDraws(outline).bundle();
    }

    private Scene bundle() {
        var passes = new ArrayList<List<Draw>>();
        int frame = 0;
        for (Definition pass : SteadyDraws.passesOf(outline)) {
            if (frame != frameOf(pass.at())) {
                frame = frameOf(pass.at());
                repetitions.clear();
            }
            if (isPlain(pass)) {
                Formats.of(outline, pass).ifPresent(formats -> passes.add(link(drawsOf(pass, formats))));
            }
        }
        passes.forEach(this::rewrite);
        if (newIds.isEmpty()) {
            throw new EditDeclined("No draw of the last frame is the same in an earlier one.");
        }
        return rewrite.apply().scene();
    }

    private static int frameOf(Pointer step) {
        return step.prefix(2).index();
    }

    /// Whether the text of the pass's calls says all about them: no block, no variable, no id that is given twice.
    private boolean isPlain(Definition pass) {
        Pointer frame = pass.at().prefix(2).child("do");
        return pass.at().parent().equals(frame)
                && Uses.of(pass.step()).names().isEmpty()
                && pass.calls().stream().allMatch(call -> {
                    Uses uses = Uses.of(call);
                    return call.at().parent().equals(frame)
                            && uses.names().isEmpty()
                            && definitionsUsedBy(call, uses).allMatch(found -> found.size() == 1);
                });
    }

    private Stream<List<Definition>> definitionsUsedBy(Step.Call call, Uses uses) {
        return uses.ids().stream()
                .filter(use -> !use.at().equals(call.at().child("call")))
                .map(use -> outline.definitionsOf(use.id().toString()));
    }

    private List<Draw> drawsOf(Definition pass, Formats formats) {
        var draws = new ArrayList<Draw>();
        var state = new LinkedHashMap<Object, Step.Call>();
        var setters = new ArrayList<Step.Call>();
        boolean joins = false;
        for (Step.Call call : pass.calls()) {
            Optional<Slot> slot = Slot.setBy(call);
            if (call.off() || call.method().contains("Debug")) {
                continue;
            }
            if (slot.isPresent()) {
                state.putLast(slot.get().certain() ? slot.get() : rangeOf(call), call);
                setters.add(call);
            } else if (Slot.isDraw(call)) {
                List<Step.Call> now = List.copyOf(state.values());
                draws.add(new Draw(call, List.copyOf(setters), now, roleOf(call, now, formats), joins));
                setters.clear();
                joins = true;
            } else {
                joins = false;
                if (call.method().equals("executeBundles")) {
                    state.clear();
                    setters.clear();
                }
            }
        }
        return draws;
    }

    /// Equal for two calls if the later one hides the earlier: immediates with as many bytes at the same place.
    private static Json rangeOf(Step.Call call) {
        return call.json().object("data").get(JsonBytes.KEY) instanceof JsonBytes bytes
                ? call.json().with("data", bytes.size())
                : call.json();
    }

    private Role roleOf(Step.Call draw, List<Step.Call> state, Formats formats) {
        var set = new HashSet<Json>();
        var immediates = new ArrayList<Json>();
        state.forEach(call -> (call.method().equals("setImmediates") ? immediates : set).add(Steps.on("", call)));
        // Their ranges may overlap, so their order counts.
        set.add(JsonArray.of(immediates));
        Json text = Steps.on("", draw);
        int repetition = repetitions.merge(new Key(formats, set, text, 0), 1, Integer::sum);
        Role role = roles.computeIfAbsent(new Key(formats, set, text, repetition), _ -> new Role(formats));
        role.frames++;
        role.lastFrame = frameOf(draw.at());
        return role;
    }

    private static List<Draw> link(List<Draw> draws) {
        for (int i = 0; i < draws.size(); i++) {
            Draw draw = draws.get(i);
            boolean followed = i + 1 < draws.size() && draws.get(i + 1).joins();
            draw.role().before.add(draw.joins() ? draws.get(i - 1).role() : null);
            draw.role().after.add(followed ? draws.get(i + 1).role() : null);
        }
        return draws;
    }

    private void rewrite(List<Draw> draws) {
        boolean cleared = false;
        for (int start = 0, end; start < draws.size(); start = end) {
            end = start + 1;
            while (end < draws.size() && continuesChain(draws.get(end - 1), draws.get(end))) {
                end++;
            }
            Draw first = draws.get(start);
            boolean steady = isSteady(first.role());
            if (steady) {
                execute(draws.subList(start, end));
            } else if (cleared) {
                first.setters().forEach(setter -> rewrite.remove(setter.at()));
                rewrite.insert(
                        first.call().at(),
                        first.state().stream().map(Step::json).toList());
            }
            cleared = steady;
        }
    }

    private static boolean continuesChain(Draw previous, Draw draw) {
        return draw.joins()
                && previous.role().after.size() == 1
                && draw.role().before.size() == 1;
    }

    private boolean isSteady(Role role) {
        int frames = scene.frame().size();
        return role.lastFrame == frames - 1 && role.frames >= Math.min(2, frames);
    }

    private void execute(List<Draw> chain) {
        Role role = chain.getFirst().role();
        Step.Call last = chain.getLast().call();
        if (role.bundle == null) {
            role.bundle = record(chain, role.formats);
        }
        for (Draw draw : chain) {
            draw.setters().forEach(setter -> rewrite.remove(setter.at()));
            rewrite.remove(draw.call().at());
        }
        JsonObject execute = Steps.call(last.receiver(), "executeBundles");
        rewrite.insert(last.at(), List.of(execute.with("bundles", JsonArray.of(Json.of(role.bundle)))));
    }

    private String record(List<Draw> chain, Formats formats) {
        var calls = new ArrayList<>(chain.getFirst().state());
        calls.add(chain.getFirst().call());
        for (Draw draw : chain.subList(1, chain.size())) {
            calls.addAll(draw.setters());
            calls.add(draw.call());
        }
        String recorder = freshId("recorder");
        String bundle = freshId("bundle");
        var steps = new ArrayList<Json>(List.of(formats.bundleEncoder(recorder)));
        calls.forEach(call -> steps.add(Steps.on(recorder, call)));
        steps.add(Steps.call(recorder, "finish").with("id", bundle).with("label", bundle));
        boolean loadsInFrame = calls.stream()
                .flatMap(call -> definitionsUsedBy(call, Uses.of(call)))
                .anyMatch(found -> Places.inFrame(found.getFirst().at()));
        rewrite.insert(loadsInFrame ? calls.getLast().at() : Places.endOf(scene, Scene.SETUP), steps);
        return bundle;
    }

    private String freshId(String base) {
        String id =
                Renaming.fresh(base + (newIds.size() / 2 + 1), name -> outline.isTaken(name) || newIds.contains(name));
        newIds.add(id);
        return id;
    }
}
