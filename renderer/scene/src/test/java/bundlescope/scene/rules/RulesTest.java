package bundlescope.scene.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.Scene;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.machine.SceneRule;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.backend.NullAdapter;
import bundlescope.webgpu.binding.BindingRule;
import bundlescope.webgpu.core.DeviceRule;
import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.encoder.CopyRule;
import bundlescope.webgpu.encoder.DrawRule;
import bundlescope.webgpu.encoder.EncoderRule;
import bundlescope.webgpu.encoder.PassRule;
import bundlescope.webgpu.pipeline.PipelineRule;
import bundlescope.webgpu.pipeline.ShaderRule;
import bundlescope.webgpu.resource.BufferRule;
import bundlescope.webgpu.resource.QueryRule;
import bundlescope.webgpu.resource.TextureRule;
import bundlescope.webgpu.type.Mode;
import bundlescope.webgpu.usage.UsageRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// Each rule is broken by a small scene, and kept by the same scene with one thing changed.
class RulesTest {
    private static final Path MANUAL = Path.of("..", "..", "docs", "errors.md");

    private record Topic(String heading, Rule... rules) {}

    private static final List<Topic> TOPICS = List.of(
            new Topic("Bundles and encoders", EncoderRule.values()),
            new Topic("Draws and dispatches", DrawRule.values()),
            new Topic("Render passes", PassRule.values()),
            new Topic("Usage scopes", UsageRule.values()),
            new Topic("Buffers", BufferRule.values()),
            new Topic("Textures and samplers", TextureRule.values()),
            new Topic("Texture copies", CopyRule.values()),
            new Topic("Queries", QueryRule.values()),
            new Topic("Bind groups and layouts", BindingRule.values()),
            new Topic("Shaders", ShaderRule.values()),
            new Topic("Render pipelines", PipelineRule.values()),
            new Topic("The device", DeviceRule.values()),
            new Topic("Arguments", SceneRule.values()));

    /// No scene breaks these on the null back end, so the webgpu module tests them through its Java API.
    private static final List<Rule> BEYOND_SCENES = List.of(
            DeviceRule.OTHER_DEVICE, DeviceRule.OUT_OF_MEMORY, DeviceRule.DRIVER_REFUSED, EncoderRule.BUNDLE_CLOSED);

    static List<RuleCase> cases() {
        return RuleCase.all();
    }

    private static List<RunError> errors(String scene, Mode mode) {
        Report report = Check.in(mode).run(Scene.parse(scene), new NullAdapter());
        assertThat(report.trouble()).isNull();
        return report.errors();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aRuleIsReportedOnlyWhereItIsBroken(RuleCase rule) {
        for (Mode mode : List.of(Mode.NATIVE, Mode.DIRECT)) {
            List<RunError> errors = errors(rule.broken(), mode);

            assertThat(errors(rule.mended(), mode)).isEmpty();
            assertThat(errors)
                    .extracting(RunError::rule)
                    .contains(rule.rule())
                    .isSubsetOf(rule.rule(), "invalid-object", errors.getFirst().rule());
            assertThat(errors.getFirst().diagnostic().follows()).isFalse();
            assertThat(errors)
                    .extracting(RunError::cause)
                    .containsOnly(errors.getFirst().cause());
            assertThat(errors)
                    .extracting(RunError::message)
                    .noneMatch(message -> message.matches(".*(\\{\\w+}|null|@\\p{XDigit}{5}).*")
                            && !rule.steps().contains("null"));
        }
    }

    @Test
    void theManualListsTheRulesAsTheCodeStatesThem() throws IOException {
        String page = Files.readString(MANUAL);
        var wanted = new StringBuilder(page.substring(0, page.indexOf('\n', page.indexOf("<!--")) + 1));
        for (Topic topic : TOPICS) {
            wanted.append("\n## " + topic.heading + "\n\n| Rule | Message | Fix |\n| --- | --- | --- |\n");
            for (Rule rule : topic.rules) {
                String message = rule.text().message().replace("{hint}", ".").replaceAll("\\{(\\w+)}", "*$1*");
                wanted.append("| [`%s`](%s) | %s | %s |\n"
                        .formatted(
                                rule.id(),
                                rule.link(),
                                Character.toUpperCase(message.charAt(0)) + message.substring(1),
                                rule.fix()));
            }
        }
        if (Boolean.getBoolean("updateDocs")) {
            Files.writeString(MANUAL, wanted);
        }

        assertThat(MANUAL).content(UTF_8).as("run the tests with -DupdateDocs").isEqualTo(wanted.toString());
    }

    @Test
    void everyRuleHasACaseAndAnIdOfItsOwn() {
        assertThat(TOPICS.stream()
                        .flatMap(topic -> Stream.of(topic.rules))
                        .filter(rule -> !BEYOND_SCENES.contains(rule))
                        .map(Rule::id))
                .doesNotHaveDuplicates()
                .containsExactlyInAnyOrderElementsOf(
                        cases().stream().map(RuleCase::rule).toList());
    }
}
