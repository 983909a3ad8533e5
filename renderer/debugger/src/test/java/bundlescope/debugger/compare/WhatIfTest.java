package bundlescope.debugger.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.samples.Sample;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.bundle.SteadyDraws;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WhatIfTest {
    private static final String DRAW = "{'call': 'pass.draw', 'vertexCount': 3}";
    private static final String WRITE =
            "{'call': 'queue.writeBuffer', 'buffer': 'sprites', 'bufferOffset': '(%s) * 256', 'data': {'f32': ['frame + %1$s']}}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "animometer-offsets",
                "animometer-groups",
                "meshes",
                "bench/bundle-per-draw",
                "record-every-frame"
            })
    void everyDrawOfABenchmarkGoesIntoOneBundle(String name) {
        Scene direct = Scenes.small(name).withParam("bundled", 0);
        for (Scene scene : List.of(direct, Scenes.captured(direct, false), Scenes.captured(direct, true))) {
            Rivals rivals = keepingThePicture(scene);
            assertThat(rivals.census().bundles())
                    .singleElement()
                    .extracting(Census.Group::draws)
                    .isEqualTo(60.0);
            assertThat(rivals.census().calls()).isEqualTo(9);
        }
    }

    @Test
    void samplesWithTheirBundlesInlinedKeepTheirPictures() {
        int bundled = 0;
        for (Sample sample : Stream.of("basics", "pitfalls")
                .flatMap(group -> Samples.inGroup(group).stream())
                .toList()) {
            Scene inlined = Rivals.inlined(sample.scene());
            try {
                Scene again = SteadyDraws.bundle(inlined, () -> false);
                assertThat(Scenes.drawnBy(again)).as(sample.name()).isEqualTo(Scenes.drawnBy(inlined));
                bundled++;
            } catch (EditDeclined declined) {
                assertThat(declined.getMessage()).as(sample.name()).endsWith(".");
            }
        }
        assertThat(bundled).isGreaterThan(20);
    }

    @Test
    void randomPassesKeepTheirPicturesWrittenAndCaptured() {
        var random = new Random(6);
        for (int trial = 0; trial < 25; trial++) {
            Scene scene = Scenes.withCommands(DRAW + "," + commands(random, 0, "7"));
            keepingThePicture(scene);
            keepingThePicture(Scenes.captured(scene, random.nextBoolean()));
        }
    }

    @Test
    void aDrawThatMovesStaysInThePassBetweenTwoBundles() {
        Scene scene =
                Scenes.withCommands(String.join(",", loop("i"), Scenes.sprite("40 + frame % 9"), DRAW, loop("i + 20")));
        for (Scene form : List.of(scene, Scenes.captured(scene, false))) {
            Census census = keepingThePicture(form).census();
            assertThat(census.bundles()).extracting(Census.Group::draws).containsExactly(20.0, 20.0);
            assertThat(census.draws()).isEqualTo(41);
        }
    }

    @Test
    void aWriteForEachObjectDoesNotSplitTheBundle() {
        Scene scene = Scenes.withCommands(
                "{'repeat': 'draws', 'do': [%s, %s, %s]}".formatted(WRITE.formatted("i"), Scenes.sprite("i"), DRAW));
        Rivals rivals = keepingThePicture(scene);
        assertThat(rivals.census().bundles()).extracting(Census.Group::draws).containsExactly(60.0);
        assertThat(Scenes.rivals(rivals.bundled().withParam("draws", 7))
                        .census()
                        .draws())
                .isEqualTo(7);
    }

    @Test
    void aSceneWithNothingSteadySaysWhatMoves() {
        Scene scene = Scenes.withCommands(loop("i + frame % 2"));
        assertThatThrownBy(() -> Scenes.rivals(scene))
                .isInstanceOf(SceneException.class)
                .hasMessageContainingAll("nothing to bundle", "dynamicOffsets", "frame");
    }

    private static Rivals keepingThePicture(Scene scene) {
        Rivals rivals = Scenes.rivals(scene);
        assertThat(rivals.whatIf()).isTrue();
        assertThat(Scenes.drawnBy(rivals.bundled())).as(() -> scene.text()).isEqualTo(Scenes.drawnBy(scene));
        return rivals;
    }

    private static String loop(String sprite) {
        return "{'repeat': 20, 'do': [" + Scenes.sprite(sprite) + "," + DRAW + "]}";
    }

    private static String commands(Random random, int depth, String turn) {
        return Stream.generate(() -> command(random, depth, turn))
                .limit(3 + random.nextInt(7 - 2 * depth))
                .collect(Collectors.joining(","));
    }

    private static String command(Random random, int depth, String turn) {
        int number = random.nextInt(40);
        String loop = "i" + depth;
        return switch (random.nextInt(depth < 2 ? 13 : 11)) {
            case 0, 1, 2 -> Scenes.sprite(number + " + " + turn) + "," + DRAW;
            case 3 -> Scenes.sprite(number + " + frame % 9");
            case 4 -> Scenes.sprite("" + number);
            case 5, 6 -> DRAW;
            case 7 ->
                "{'call': 'pass.setPipeline', 'pipeline': '%s'}".formatted(random.nextBoolean() ? "plain" : "dim");
            case 8 ->
                "{'call': 'pass.setViewport', 'x': %d, 'y': 'frame', 'width': 200, 'height': 200, 'minDepth': 0, 'maxDepth': 1}"
                        .formatted(number);
            case 9 -> WRITE.formatted(number);
            case 10 -> "{'call': 'pass.insertDebugMarker', 'markerLabel': 'here'}";
            case 11 -> "{'repeat': 3, 'as': '%s', 'do': [%s]}".formatted(loop, commands(random, depth + 1, loop));
            default ->
                "{'if': '%s', 'do': [%s], 'else': [%s]}"
                        .formatted(
                                List.of("frame % 2", "frame > 1", "draws > 5", turn + " == 1")
                                        .get(random.nextInt(4)),
                                commands(random, depth + 1, turn),
                                commands(random, depth + 1, turn));
        };
    }
}
