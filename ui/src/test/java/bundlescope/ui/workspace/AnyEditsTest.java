package bundlescope.ui.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.edit.Clip;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Renaming;
import bundlescope.scene.edit.StepEdits;
import bundlescope.scene.edit.bundle.BundleInlining;
import bundlescope.scene.edit.bundle.BundleRecording;
import bundlescope.scene.edit.insert.Offers;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/// The editor's own edits, in any order and at any place of any sample.
class AnyEditsTest {
    private static final int EDITS = 25;

    @Property(seed = "3", tries = 150)
    void eachIsMadeOrDeclinedAndAllAreUndoneAndRedone(@ForAll Random random) {
        Scene first = oneOf(Samples.all(), random).scene();
        var document = new Document(new Selection());
        document.open(first, new Source.Untitled());
        var history = new ArrayList<>(List.of(first));
        for (int i = 0; i < EDITS; i++) {
            try {
                Edit edit = anyEdit(Outline.of(document.scene()), random);
                assertThat(edit.selection()).allMatch(at -> edit.scene().get(at) != null);
                document.edit("Edit", _ -> edit.scene());
            } catch (EditDeclined declined) {
                assertThat(declined.getMessage()).endsWith(".");
            }
            if (document.scene() != history.getLast()) {
                history.add(document.scene());
            }
        }
        Scene last = document.scene();
        assertThat(Scene.parse(last.text())).isEqualTo(last);

        for (Scene before : history.reversed()) {
            assertThat(document.scene()).isSameAs(before);
            document.undo();
        }
        assertThat(document.scene().text()).isEqualTo(first.text());
        assertThat(document.dirty().get()).isFalse();
        history.forEach(_ -> document.redo());
        assertThat(document.scene()).isSameAs(last);
    }

    private static Edit anyEdit(Outline outline, Random random) {
        List<Pointer> steps = outline.scene().allSteps().map(Step::at).toList();
        if (steps.isEmpty()) {
            return oneOf(Offers.at(outline, Scene.FRAME.child(0)), random).insert();
        }
        Pointer step = oneOf(steps, random);
        List<Pointer> some = random.nextBoolean() ? List.of(step) : List.of(step, oneOf(steps, random));
        Pointer place = Offers.placeFor(outline.scene(), oneOf(steps, random));
        return switch (random.nextInt(13)) {
            case 0 -> StepEdits.delete(outline, some);
            case 1 -> StepEdits.toggle(outline, some);
            case 2 -> StepEdits.move(outline, some, place);
            case 3 -> StepEdits.duplicate(outline, some);
            case 4 ->
                StepEdits.paste(outline, Clip.stepsIn(Clip.textOf(StepEdits.stepsOf(outline, some))), place, true);
            case 5 -> StepEdits.wrapInRepeat(outline, some);
            case 6 -> StepEdits.wrapInIf(outline, some);
            case 7 -> StepEdits.unwrap(outline, step);
            case 8 -> BundleRecording.record(outline, some);
            case 9 -> BundleInlining.inline(outline, step);
            case 10 -> new Edit(Renaming.renameId(outline, "pass", "renamed"), step);
            default -> oneOf(Offers.at(outline, place), random).insert();
        };
    }

    private static <T> T oneOf(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
