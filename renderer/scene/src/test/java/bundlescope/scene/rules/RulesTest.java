package bundlescope.scene.rules;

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
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// Each rule is broken by a small scene, and kept by the same scene with one thing changed.
class RulesTest {
    private static final List<Class<? extends Rule>> TOPICS = List.of(
            DeviceRule.class,
            BufferRule.class,
            TextureRule.class,
            QueryRule.class,
            BindingRule.class,
            ShaderRule.class,
            PipelineRule.class,
            UsageRule.class,
            EncoderRule.class,
            PassRule.class,
            DrawRule.class,
            CopyRule.class,
            SceneRule.class);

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
    void everyRuleHasACaseAndAnIdOfItsOwn() {
        assertThat(TOPICS.stream()
                        .<Rule>flatMap(topic -> Stream.of(topic.getEnumConstants()))
                        .filter(rule -> !BEYOND_SCENES.contains(rule))
                        .map(Rule::id))
                .doesNotHaveDuplicates()
                .containsExactlyInAnyOrderElementsOf(
                        cases().stream().map(RuleCase::rule).toList());
    }
}
