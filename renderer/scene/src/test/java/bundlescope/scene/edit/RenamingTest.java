package bundlescope.scene.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.TestScenes;
import bundlescope.scene.json.Pointer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenamingTest {
    /// `%1$s` is an id, `%2$s` a param and `%3$s` a loop variable. The words `a`, `n` and `i` around them are not.
    private static Scene scene(String id, String param, String variable) {
        return TestScenes.of("""
                'params': {'%2$s': {'value': 2}, 'nn': {'value': 1}},
                'setup': [
                  {'call': 'device.createSampler', 'id': 'other', 'label': 'a', 'note': 'a n i'},
                  {'repeat': '%2$s', 'as': '%3$s', 'do': [
                    {'call': 'device.createBuffer', 'id': '%1$s[%3$s + %2$s]', 'size': '1e2*%2$s + nn + min(%3$s, 1)'},
                    {'call': '%1$s[%3$s].setLabel', 'label': 'a', 'off': true}]},
                  {'call': 'device.createBindGroup', 'id': 'g', 'entries': [
                    {'repeat': 2, 'do': [{'binding': 'i', 'resource': {'buffer': '%1$s[i]'}}]}]}]
                """.formatted(id, param, variable));
    }

    private final Scene scene = scene("a", "n", "i");

    @Test
    void anIdIsRenamedInEveryUseButNotInText() {
        assertThat(Renaming.renameId(Outline.of(scene), "a", "z")).isEqualTo(scene("z", "n", "i"));
    }

    @Test
    void aParamIsRenamedInExpressionsAndIndices() {
        assertThat(Renaming.renameParam(scene, "n", "count")).isEqualTo(scene("a", "count", "i"));
    }

    @Test
    void aLoopVariableIsRenamedInItsOwnLoopOnly() {
        var loop = (Step.Repeat) scene.step(Pointer.parse("/setup/1")).orElseThrow();
        assertThat(Renaming.renameLoopVariable(scene, loop, "k")).isEqualTo(scene("a", "n", "k"));
    }

    @Test
    void aLoopAmongAListsItemsHidesTheVariableOfTheSameName() {
        String text = """
                {'repeat': 2, 'as': '%1$s', 'do': [{'call': 'pass.executeBundles', 'bundles': [
                  'b[%1$s]', {'repeat': '%1$s', 'as': 'i', 'do': ['b[i]']}]}]}""";
        Scene before = TestScenes.setup(text.formatted("i"));
        var loop = (Step.Repeat) before.setup().getFirst();
        assertThat(Renaming.renameLoopVariable(before, loop, "k")).isEqualTo(TestScenes.setup(text.formatted("k")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"other", "queue", "auto", "2a", "a b", ""})
    void anIdDoesNotTakeANameThatIsTakenOrBad(String name) {
        assertThatThrownBy(() -> Renaming.renameId(Outline.of(scene), "a", name))
                .isInstanceOf(EditDeclined.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nn", "i", "time", "sin", "UNIFORM"})
    void aParamDoesNotTakeANameThatExpressionsHave(String name) {
        assertThatThrownBy(() -> Renaming.renameParam(scene, "n", name)).isInstanceOf(EditDeclined.class);
    }
}
