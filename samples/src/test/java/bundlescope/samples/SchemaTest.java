package bundlescope.samples;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.schema.SceneSchema;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Holds the JSON Schema against a validator that is not ours.
class SchemaTest {
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
    private static final Schema SCHEMA = REGISTRY.getSchema(SceneSchema.text());

    private static List<?> objections(String scene) {
        return SCHEMA.validate(scene, InputFormat.JSON);
    }

    private static List<?> objectionsToStep(String step) {
        return objections("{\"bundlescope\": 1, \"setup\": [" + step.replace('\'', '"') + "]}");
    }

    static Stream<String> samples() {
        return Samples.all().stream().map(Sample::name);
    }

    @Test
    void isAValidSchema() {
        // The validator carries this meta-schema, and fetches nothing.
        Schema draft = REGISTRY.getSchema(SchemaLocation.of(SpecificationVersion.DRAFT_7.getDialectId()));
        assertThat(draft.validate(SceneSchema.text(), InputFormat.JSON)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void acceptsEverySample(String name) {
        assertThat(objections(Samples.named(name).orElseThrow().text())).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'call': 'device.createBuffer', 'id': 'b[i]', 'size': '4 * n', 'usage': 'VERTEX', 'off': true}",
                "{'repeat': 2, 'do': [{'if': 'i', 'do': [], 'else': [{'call': 'pass.end'}]}]}",
                "{'call': 'pass.executeBundles', 'bundles': ['a', {'repeat': 2, 'do': ['b[i]']}]}",
                "{'call': 'queue.writeBuffer', 'buffer': 'b', 'bufferOffset': 0, 'data': [{'u8': [1]}, {'base64': ''}]}",
                "{'call': 'b.getMappedRange', 'write': {'f32': ['NaN']}, 'note': 'text'}",
                "{'call': 'encoder.finish', 'expect': {'error': 'validation', 'warning': 'empty-bundle'}}",
                "{'call': 'pass.setBindGroup', 'index': 0, 'bindGroup': null}"
            })
    void acceptsTheFormatsCorners(String step) {
        assertThat(objectionsToStep(step)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'call': 'device.createBufer', 'size': 4, 'usage': 'VERTEX'}",
                "{'call': 'createBuffer', 'size': 4, 'usage': 'VERTEX'}",
                "{'call': 'device.createBuffer', 'usage': 'VERTEX'}",
                "{'call': 'device.createBuffer', 'size': [4], 'usage': 'VERTEX'}",
                "{'call': 'device.createBuffer', 'id': 'my buffer', 'size': 4, 'usage': 'VERTEX'}",
                "{'call': 'device.createSampler', 'magfilter': 'linear'}",
                "{'call': 'device.createSampler', 'magFilter': 'bilinear'}",
                "{'call': 'device.createRenderBundleEncoder', 'colorFormats': 'rgba8unorm'}",
                "{'call': 'queue.writeBuffer', 'buffer': 'b', 'bufferOffset': 0, 'data': [1, 2]}",
                "{'call': 'encoder.beginRenderPass', 'colorAttachments': [{'view': 'v', 'storeOp': 'store'}]}",
                "{'repeat': 2, 'do': [{'call': 'pass.draw'}]}",
                "{'repeat': 2}",
                "{'size': 4}"
            })
    void rejectsATypicalMistake(String step) {
        assertThat(objectionsToStep(step)).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{}", "{'bundlescope': 2}", "{'bundlescope': 1, 'frames': []}", "{'bundlescope': 1, 'steps': []}"
            })
    void rejectsABadHead(String scene) {
        assertThat(objections(scene.replace('\'', '"'))).isNotEmpty();
    }
}
