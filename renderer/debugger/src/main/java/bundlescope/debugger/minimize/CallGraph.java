package bundlescope.debugger.minimize;

import bundlescope.scene.Id;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.Uses;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/// The active calls of a scene, numbered in the file's order, and what each needs of the others.
///
/// Dropping a call takes along what cannot stand without it: the users of an id that nothing else assigns, and the
/// `pop` of a `push`. Most candidates are then sound programs, and few runs are wasted. Ids go by their names alone,
/// which is only a guess for `name[i]`; the run decides.
final class CallGraph {
    /// The call that closes what another opens.
    private static final Map<String, String> OPENERS = Map.of(
            "popDebugGroup", "pushDebugGroup",
            "popErrorScope", "pushErrorScope",
            "endOcclusionQuery", "beginOcclusionQuery");

    /// Lists of ids that can lose an item and still mean the same for the rest.
    private static final Set<String> LOOSE_LISTS = Set.of("commandBuffers", "bundles");

    private final Scene scene;
    private final List<Step.Call> calls;
    private final List<List<Uses.IdUse>> uses = new ArrayList<>();
    private final Map<String, List<Integer>> makers = new HashMap<>();
    private final Map<String, List<Integer>> users = new HashMap<>();
    private final Map<Integer, Integer> closers = new HashMap<>();

    CallGraph(Scene scene) {
        this.scene = scene;
        calls = scene.activeCalls().toList();
        Map<String, Deque<Integer>> open = new HashMap<>();
        for (int index = 0; index < calls.size(); index++) {
            Step.Call call = calls.get(index);
            uses.add(Uses.of(call).ids());
            if (call.id().isPresent()) {
                add(makers, Id.nameIn(call.id().get()), index);
            }
            for (Uses.IdUse use : uses.getLast()) {
                if (!isLoose(use)) {
                    add(users, use.id().name(), index);
                }
            }
            pair(index, open);
        }
    }

    int size() {
        return calls.size();
    }

    /// The calls that have no bearing on the chosen ones through ids: they neither make an object that those need,
    /// directly or not, nor are made on such an object.
    BitSet unrelatedTo(Predicate<Step.Call> chosen) {
        BitSet unrelated = new BitSet();
        unrelated.set(0, size());
        Set<String> needed = new HashSet<>(Id.PREDEFINED.keySet());
        Deque<Integer> pending = new ArrayDeque<>();
        for (int index = 0; index < size(); index++) {
            if (chosen.test(calls.get(index))) {
                pending.add(index);
            }
        }
        while (!pending.isEmpty()) {
            int index = pending.remove();
            unrelated.clear(index);
            for (Uses.IdUse use : uses.get(index)) {
                String name = use.id().name();
                if (needed.add(name)) {
                    pending.addAll(makers.getOrDefault(name, List.of()));
                    users.getOrDefault(name, List.of()).stream()
                            .filter(user ->
                                    Id.nameIn(calls.get(user).receiver()).equals(name))
                            .forEach(pending::add);
                }
            }
        }
        return unrelated;
    }

    /// Those calls, and all that fall with them.
    BitSet withDependants(BitSet dropped) {
        BitSet all = (BitSet) dropped.clone();
        Deque<Integer> pending = new ArrayDeque<>(dropped.stream().boxed().toList());
        Set<String> lost = new HashSet<>();
        while (!pending.isEmpty()) {
            int index = pending.remove();
            List<Integer> falling = new ArrayList<>();
            if (closers.containsKey(index)) {
                falling.add(closers.get(index));
            }
            calls.get(index)
                    .id()
                    .map(Id::nameIn)
                    .filter(name -> isLost(name, all) && lost.add(name))
                    .ifPresent(name -> falling.addAll(users.getOrDefault(name, List.of())));
            for (int other : falling) {
                if (!all.get(other)) {
                    all.set(other);
                    pending.add(other);
                }
            }
        }
        return all;
    }

    /// The scene without those calls, without steps that are off, and without the blocks that this leaves empty.
    Scene without(BitSet dropped) {
        Sieve sieve = new Sieve(dropped);
        return scene.replace(Scene.SETUP, sieve.keep(scene.setup())).replace(Scene.FRAME, sieve.keep(scene.frame()));
    }

    private final class Sieve {
        private final BitSet dropped;
        private int next;

        Sieve(BitSet dropped) {
            this.dropped = dropped;
        }

        JsonArray keep(List<Step> steps) {
            List<Json> kept = new ArrayList<>();
            for (Step step : steps) {
                if (step.off()) {
                    continue;
                }
                if (step instanceof Step.Block block) {
                    keepBlock(block, kept);
                } else if (step instanceof Step.Call && !dropped.get(next++)) {
                    kept.add(withoutLostItems(next - 1));
                }
            }
            return JsonArray.of(kept);
        }

        private void keepBlock(Step.Block block, List<Json> kept) {
            JsonArray body = keep(block.body());
            JsonArray otherwise = block instanceof Step.Branch branch ? keep(branch.otherwise()) : JsonArray.EMPTY;
            JsonObject json = block.json().with("do", body);
            if (body.size() + otherwise.size() > 0) {
                kept.add(otherwise.size() == 0 ? json.without("else") : json.with("else", otherwise));
            }
        }

        private Json withoutLostItems(int index) {
            Step.Call call = calls.get(index);
            Json json = call.json();
            for (Uses.IdUse use : uses.get(index).reversed()) {
                if (isLoose(use) && isLost(use.id().name(), dropped)) {
                    json = json.remove(use.at().rebase(call.at(), Pointer.ROOT));
                }
            }
            return json;
        }
    }

    private boolean isLost(String name, BitSet dropped) {
        return makers.containsKey(name) && makers.get(name).stream().allMatch(dropped::get);
    }

    private static boolean isLoose(Uses.IdUse use) {
        return LOOSE_LISTS.contains(use.at().parent().key());
    }

    private void pair(int index, Map<String, Deque<Integer>> open) {
        Step.Call call = calls.get(index);
        if (OPENERS.containsValue(call.method())) {
            open.computeIfAbsent(call.receiver() + "." + call.method(), _ -> new ArrayDeque<>())
                    .push(index);
        } else if (OPENERS.containsKey(call.method())) {
            Deque<Integer> openers = open.get(call.receiver() + "." + OPENERS.get(call.method()));
            if (openers != null && !openers.isEmpty()) {
                closers.put(openers.pop(), index);
            }
        }
    }

    private static void add(Map<String, List<Integer>> byName, String name, int index) {
        byName.computeIfAbsent(name, _ -> new ArrayList<>()).add(index);
    }
}
