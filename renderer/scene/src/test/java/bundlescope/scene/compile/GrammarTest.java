package bundlescope.scene.compile;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.SceneException;
import bundlescope.scene.TestScenes;
import bundlescope.scene.check.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrammarTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'setup': [5]                                                    | /setup/0        | expected a step
            'setup': [{'cal': 'a.b'}]                                       | /setup/0        | did you mean "call"?
            'setup': [{'repeat': 2}]                                        | /setup/0        | expected a step
            'setup': {}                                                     | /setup          | expected a list
            'setup': [{'call': 'draw'}]                                     | /setup/0/call   | receiver.method
            'setup': [{'call': 'a-b.draw'}]                                 | /setup/0/call   | expected an id
            'setup': [{'call': 'a.finish', 'id': 'x[k]'}]                   | /setup/0/id     | unknown name "k"
            'setup': [{'call': 'a.finish', 'id': 'queue'}]                  | /setup/0/id     | cannot be assigned
            'setup': [{'call': 'a.draw', 'vertexCount': 'fram'}]            | /setup/0/vertexCount | did you mean "frame"?
            'setup': [{'call': 'a.draw', 'vertexCount': 'UNIFORM'}]         | /setup/0/vertexCount | does not belong here
            'setup': [{'call': 'a.createBuffer', 'usage': 'UNIFROM'}]       | /setup/0/usage  | did you mean "UNIFORM"?
            'setup': [{'call': 'a.writeBuffer', 'data': {'f64': []}}]       | /setup/0/data   | not a type of data
            'setup': [{'call': 'a.writeBuffer', 'data': [1]}]               | /setup/0/data/0 | numbers need a type
            'setup': [{'call': 'a.writeBuffer', 'data': {'base64': '?'}}]   | /setup/0/data/base64 | not base64
            'setup': [{'repeat': 2, 'as': 'time', 'do': []}]                | /setup/0/as     | cannot be named "time"
            'setup': [{'repeat': 'i', 'do': []}]                            | /setup/0/repeat | unknown name "i"
            'setup': [{'if': false, 'do': [{'if': '1 +', 'do': []}]}]       | /setup/0/do/0/if | expected a number
            'setup': [{'call': 'a.b', 'expect': {'error': 'validaton'}}]    | /setup/0/expect/error | did you mean "validation"?
            'params': {'sin': {'value': 1}}                                 | /params/sin     | cannot be named "sin"
            'params': {'n': 1}                                              | /params/n       | expected a param
            'canvas': {'width': '2 * 8'}                                    | /canvas/width   | expected a whole number
            'canvas': {'height': 0}                                         | /canvas         | at least 1 by 1
            'canvas': {'format': 'r8unorm'}                                 | /canvas/format  | not allowed here
            'canvas': {'usage': 'frame'}                                    | /canvas/usage   | no other names
            'frames': -1                                                    | /frames         | 0 or more
            """)
    void aBreachOfTheGrammarMakesTheSceneUnreadable(String members, String at, String cause) {
        SceneException trouble = TestScenes.check(TestScenes.of(members)).trouble();
        assertThat(trouble).isNotNull().hasMessageContaining(cause);
        assertThat(trouble.kind()).isEqualTo(SceneException.Kind.UNREADABLE);
        assertThat(trouble.at()).hasToString(at);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'requiredFeatures': ['ray-tracing']               | ray-tracing
            'requiredFeatures': ['subgroups']                 | subgroups
            'requiredLimits': {'maxBindGroups': 1000}         | maxBindGroups
            'requiredLimits': {'maxBindGroup': 4}             | did you mean "maxBindGroups"?
            """)
    void whatTheDeviceLacksIsUnsupportedByName(String device, String name) {
        Report report = TestScenes.check(TestScenes.of("'device': {" + device + "}"));
        assertThat(report.status()).isEqualTo("unsupported");
        assertThat(report.trouble()).hasMessageContaining(name);
    }

    @Test
    void whatIsOffIsNotEvenRead() {
        Report report = TestScenes.check(
                TestScenes.setup("{'call': '?', 'off': true}", "{'repeat': '?', 'do': [1], 'off': true}"));
        assertThat(report.status()).isEqualTo("ok");
    }

    @Test
    void unknownKeysAreIgnoredWithAWarning() {
        Report report = TestScenes.check(TestScenes.of("""
                'titel': 'x', '$schema': 'y', 'frame': [{'call': 'device.createBindGroupLayout', 'note': 'n',
                  'entries': [{'binding': 0, 'visibility': 1, 'buffer': {'hasDynamicOfset': true}}]}]"""));
        assertThat(report.status()).isEqualTo("ok");
        assertThat(report.warnings())
                .extracting(warning -> warning.at().toString())
                .containsExactly("/titel", "/frame/0");
        assertThat(report.warnings().getLast().message())
                .contains("entries[0].buffer.hasDynamicOfset", "did you mean \"hasDynamicOffset\"?");
    }

    @Test
    void knowsWhichParamsSetupUses() {
        Program program = Program.compile(TestScenes.of("""
                'params': {'a': {'value': 1}, 'b': {'value': 1}},
                'setup': [{'repeat': 'a', 'as': 'b', 'do': [{'if': 'b', 'do': []}]}], 'frame': [{'if': 'b', 'do': []}]"""));
        assertThat(program.setupParams()).containsExactly("a");
    }
}
