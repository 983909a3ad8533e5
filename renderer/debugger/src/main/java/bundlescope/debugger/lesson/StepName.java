package bundlescope.debugger.lesson;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.json.Pointer;
import java.util.List;
import java.util.Optional;

/// Names a step by what it is, so that the name still holds when steps are inserted or moved.
///
/// A word is an id, a method, a whole `receiver.method`, `repeat`, `if`, or a note as in `the-sky`, and stands for
/// the first such step. `a/b` is the first `b` after `a`, and `frame/b` the first in the frame.
public record StepName(String text) {
    public Optional<Pointer> findIn(Scene scene) {
        List<Step> rest = scene.allSteps().toList();
        Optional<Pointer> found = Optional.empty();
        for (String word : text.split("/", -1)) {
            List<Step> from = rest.stream()
                    .dropWhile(step -> word.equals("frame") ? !step.at().startsWith(Scene.FRAME) : !is(step, word))
                    .toList();
            if (from.isEmpty()) {
                return Optional.empty();
            }
            found = Optional.of(from.getFirst().at());
            rest = word.equals("frame") ? from : from.subList(1, from.size());
        }
        return found;
    }

    private static boolean is(Step step, String word) {
        if (!word.isEmpty() && word.equalsIgnoreCase(step.note().replace(' ', '-'))) {
            return true;
        }
        return switch (step) {
            case Step.Call call ->
                word.equals(call.method())
                        || word.equals(call.receiver() + "." + call.method())
                        || call.id()
                                .filter(id -> id.equals(word) || id.startsWith(word + "["))
                                .isPresent();
            case Step.Repeat _ -> word.equals("repeat");
            case Step.Branch _ -> word.equals("if");
            case Step.Other _ -> false;
        };
    }
}
