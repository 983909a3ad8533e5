package bundlescope.debugger.minimize;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.ElementType;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/// Shrinks what lies inside steps: it cuts data short, and drops items of lists and members of descriptors.
///
/// @param dropsMembers false where each try draws, as a changed descriptor means another pipeline to compile
record LessData(Search search, boolean dropsMembers) {
    private static final int WORD = 4;

    /// What says which step or block it is, and labels, by which the user knows the objects.
    private static final Set<String> KEPT = Set.of("call", "id", "note", "label", "code", "repeat", "as", "if", "do");

    /// Lists whose items mean something by their place.
    private static final Set<String> TUPLES = Set.of("size", "copySize", "origin", "clearValue", "color");

    private static final List<Pointer> SETTINGS = List.of(
            Pointer.parse("/params"),
            Pointer.parse("/device/requiredFeatures"),
            Pointer.parse("/device/requiredLimits"));

    void reduce() {
        search.best().activeCalls().toList().forEach(call -> reduce(call.at()));
        for (Pointer setting : SETTINGS) {
            children(setting).forEach(child -> search.offer(search.best().remove(child)));
        }
    }

    private void reduce(Pointer at) {
        Scene scene = search.best();
        switch (scene.get(at)) {
            case JsonBytes bytes -> {
                byte[] all = bytes.toArray();
                search.lower(
                        1,
                        all.length / WORD,
                        words -> scene.replace(at, new JsonBytes(Arrays.copyOf(all, words * WORD))));
            }
            case JsonArray list
            when ElementType.withKey(at.key()).isPresent() -> {
                int group = WORD / ElementType.withKey(at.key()).orElseThrow().bytes();
                search.lower(
                        1,
                        list.size() / group,
                        words -> scene.replace(at, JsonArray.of(list.items().subList(0, words * group))));
                children(at).forEach(this::shortenLoop);
            }
            case JsonArray _ when !TUPLES.contains(at.key()) -> reduceItems(at);
            case JsonObject _ -> {
                shortenLoop(at);
                children(at).stream()
                        .filter(member -> !KEPT.contains(member.key()))
                        .forEach(this::reduceMember);
            }
            case null, default -> {}
        }
    }

    private void shortenLoop(Pointer at) {
        if (search.best().get(at) instanceof JsonObject json && Step.of(json, at) instanceof Step.Repeat repeat) {
            FewerTurns.cutEnd(search, repeat);
        }
    }

    private void reduceMember(Pointer member) {
        if (!dropsMembers || !search.offer(search.best().remove(member))) {
            reduce(member);
        }
    }

    private void reduceItems(Pointer at) {
        for (int length = size(at); length > 0; length /= 2) {
            for (int end = size(at); end > 0; end -= length) {
                if (search.best().get(at) instanceof JsonArray list && (dropsMembers || list.asText() != null)) {
                    search.offer(search.best().replace(at, list.spliced(Math.max(0, end - length), end, List.of())));
                }
            }
        }
        children(at).forEach(this::reduce);
    }

    private int size(Pointer list) {
        return search.best().get(list) instanceof JsonArray array ? array.size() : 0;
    }

    /// The last first, so that removing one does not move those to come.
    private List<Pointer> children(Pointer at) {
        Json value = search.best().get(at);
        return value instanceof JsonObject object
                ? object.keys().stream().map(at::child).toList().reversed()
                : Step.listOf(value, at).stream().map(Step::at).toList().reversed();
    }
}
