package bundlescope.scene.compile;

import static bundlescope.scene.TestScenes.BUFFER;
import static bundlescope.scene.TestScenes.RECORDER;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.Scene;
import bundlescope.scene.TestScenes;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.Method;
import bundlescope.scene.catalogue.Overload;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.run.Run;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.ForwardingBackend;
import bundlescope.webgpu.backend.NullAdapter;
import bundlescope.webgpu.backend.ObservedAdapter;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuSampler;
import bundlescope.webgpu.type.Mode;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ConversionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'call': 'r.drawIndexd'                                        | no-such-method      | did you mean "drawIndexed"?
            'call': 'b.draw', 'vertexCount': 3                            | no-such-method      | render pass encoder
            'call': 'context.setLabel', 'label': 'x'                      | no-such-method      | canvas context
            'call': 'r.setViewport'                                       | pass-only-method    | inherits
            'call': 'rr.draw', 'vertexCount': 3                           | id-without-object   | "rr" names no object
            'call': 'r.setVertexBuffer', 'slot': 0, 'buffer': 'b[1 + 1]'  | id-without-object   | "b[2]"
            'call': 'r.setPipeline', 'pipeline': 'b'                      | wrong-object        | names a buffer
            'call': 'r.setPipeline', 'pipeline': null                     | wrong-value         | not null
            'call': 'r.draw', 'vertexCount': [3]                          | wrong-value         | not a list
            'call': 'r.draw', 'vertexCuont': 3                            | missing-argument    | "vertexCuont"
            'call': 'r.draw', 'vertexCount': -1                           | number-out-of-range | is -1
            'call': 'r.draw', 'vertexCount': 4294967296                   | number-out-of-range | 4294967295
            'call': 'r.draw', 'vertexCount': 'frame / 0 * 0'              | number-out-of-range | NaN
            'call': 'device.createSampler', 'lodMaxClamp': 1e39           | number-not-finite   | lodMaxClamp
            'call': 'device.createSampler', 'magFilter': 'liner'          | unknown-enum-value  | did you mean "linear"?
            'call': 'device.createTexture', 'size': [], 'format': 'r8unorm', 'usage': 4 | list-length | 1 to 3
            'call': 'context.resize', 'width': 0.5, 'height': 1           | canvas-size         | 0.5 by 1
            'call': 'r.setBindGroup', 'index': 0, 'bindGroup': null, 'dynamicOffsetsData': {'f32': []}, 'dynamicOffsetsDataStart': 0, 'dynamicOffsetsDataLength': 0 | wrong-value | u32
            """)
    void whatJavaScriptWouldThrowIsATypeErrorAtThatStep(String step, String rule, String words) {
        List<RunError> errors = TestScenes.check(
                        TestScenes.setup(BUFFER, RECORDER, "{" + step + "}", "{'call': 'r.finish'}"))
                .errors();
        assertThat(errors).singleElement().satisfies(error -> {
            assertThat(List.of(error.type(), error.rule(), error.at().toString()))
                    .containsExactly("TypeError", rule, "/setup/2");
            assertThat(error.message()).contains(words);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'u8': [1, 257, -1, 2.9, 'NaN', true]}                       | 0101ff020001
            {'i16': [-2, 65537]}                                         | feff0100
            {'u32': [4294967297, '-1', 1e20]}                            | 01000000ffffffff00001063
            {'f32': [1, '-0', 1e39]}                                     | 0000803f000000800000807f
            [{'base64': 'AQI='}, [{'u16': [3]}]]                         | 01020300
            {'u8': [{'repeat': 3, 'do': [{'if': 'i == 1', 'do': [9], 'else': ['i']}]}]} | 000902
            [{'u8': [7]}, {'repeat': 2, 'do': [{'u8': ['i']}, {'base64': 'CA=='}]}]     | 0700080108
            """)
    void dataActsAsTypedArraysDo(String data, String hex) {
        String create =
                "{'call': 'device.createBuffer', 'id': 'b', 'size': 16, 'usage': 'COPY_SRC', 'mappedAtCreation': true}";
        List<byte[]> written = new ArrayList<>();
        Adapter adapter = new ObservedAdapter(new NullAdapter(), backend -> new ForwardingBackend(backend) {
            @Override
            public void writeBuffer(GpuBuffer buffer, long offset, MemorySegment bytes) {
                written.add(bytes.toArray(ValueLayout.JAVA_BYTE));
            }
        });
        Check.in(Mode.NATIVE)
                .run(
                        TestScenes.setup(
                                create, "{'call': 'b.getMappedRange', 'write': " + data + "}", "{'call': 'b.unmap'}"),
                        adapter);
        assertThat(HexFormat.of().formatHex(written.getFirst())).isEqualTo(hex + "0".repeat(32 - hex.length()));
    }

    @Test
    void offsetsAndSizesOfDataCountElements() {
        String write =
                "{'call': 'queue.writeBuffer', 'buffer': 'b', 'bufferOffset': 0, 'data': {'u16': [1, 2, 3, 4]}, %s}";
        Report report = TestScenes.check(TestScenes.setup(
                BUFFER,
                write.formatted("'dataOffset': 2"),
                write.formatted("'dataOffset': 2, 'size': 4"),
                write.formatted("'size': 1")));
        assertThat(report.errors())
                .extracting(error -> error.type() + error.at())
                .containsExactly("OperationError/setup/2", "OperationError/setup/3");
    }

    @ParameterizedTest
    @CsvSource({"2.5, 2", "3.5, 4", "1.6, 2", "true, 1"})
    void clampRoundsToEven(String given, long expected) {
        Scene scene = TestScenes.setup("""
                {'call': 'device.createSampler', 'id': 's', 'magFilter': 'linear', 'minFilter': 'linear',
                 'mipmapFilter': 'linear', 'maxAnisotropy': %s}""".formatted(given));
        try (Run run = Run.open(Program.compile(scene), new NullAdapter(), Mode.NATIVE)) {
            run.setup();
            assertThat(((GpuSampler) run.object("s").orElseThrow()).descriptor().maxAnisotropy())
                    .isEqualTo(expected);
        }
    }

    static List<Method> methods() {
        return Catalogue.methods();
    }

    @ParameterizedTest
    @MethodSource("methods")
    void everyMethodOfTheCatalogueCompilesAndHasHelp(Method method) {
        assertThat(method.help()).isNotBlank();
        for (Overload overload : method.overloads()) {
            JsonObject step = fill(overload.fields()).with("call", "nothing." + method.name());
            Report report = TestScenes.check(Scene.EMPTY.insert(Scene.SETUP.child(0), step));
            assertThat(report.warnings()).isEmpty();
            assertThat(report.errors()).extracting(RunError::rule).containsExactly("id-without-object");
        }
    }

    private static JsonObject fill(List<Field> fields) {
        JsonObject object = JsonObject.EMPTY;
        for (Field field : fields) {
            assertThat(field.help()).as(field.name()).isNotBlank();
            object = object.with(field.name(), example(field.type()));
        }
        return object;
    }

    private static Json example(ValueType type) {
        return switch (type.shapes().getLast()) {
            case ValueType.Dictionary dictionary -> fill(dictionary.fields());
            case ValueType.Sequence sequence -> JsonArray.of(example(sequence.item()));
            case ValueType.Choice choice -> Json.of(choice.values().getLast());
            case ValueType.Mapping _ -> JsonObject.EMPTY;
            case ValueType.Data _ -> Json.parse("{\"u32\": [1]}");
            case ValueType.Scalar _ -> Json.of(1);
            default -> Json.of("name");
        };
    }
}
