package bundlescope.wgsl.spirv;

import bundlescope.wgsl.reflect.TextureDimension;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.types.TexelFormat;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Holds each builtin on each texture type against `spirv-val`.
class TexturesTest {
    @ParameterizedTest
    @EnumSource
    void colorTextures(TextureDimension dimension) throws Exception {
        String type = "texture_" + dimension.suffix();
        List<String> calls = unfiltered(dimension);
        if (dimension != TextureDimension.D1 && dimension != TextureDimension.D3) {
            calls.add("textureGather(2, t, s, AT OFFSET)");
        }
        assertValid(type + "<i32>", dimension, calls);
        assertValid(type + "<u32>", dimension, calls);

        calls.addAll(List.of("textureSample(t, s, AT OFFSET)", "textureSampleLevel(t, s, AT, f OFFSET)"));
        if (dimension != TextureDimension.D1) {
            calls.addAll(
                    List.of("textureSampleBias(t, s, AT, f OFFSET)", "textureSampleGrad(t, s, AT, uv, uv OFFSET)"));
        }
        assertValid(type + "<f32>", dimension, calls);
    }

    @ParameterizedTest
    @EnumSource(names = {"D2", "D2_ARRAY", "CUBE", "CUBE_ARRAY"})
    void depthTextures(TextureDimension dimension) throws Exception {
        List<String> calls = unfiltered(dimension);
        calls.addAll(List.of(
                "textureSample(t, s, AT OFFSET)",
                "textureSampleLevel(t, s, AT, n OFFSET)",
                "textureGather(t, s, AT OFFSET)",
                "textureSampleCompare(t, c, AT, f OFFSET)",
                "textureSampleCompareLevel(t, c, AT, f OFFSET)",
                "textureGatherCompare(t, c, AT, f OFFSET)"));
        assertValid("texture_depth_" + dimension.suffix(), dimension, calls);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"texture_multisampled_2d<f32>", "texture_multisampled_2d<u32>", "texture_depth_multisampled_2d"})
    void multisampledTextures(String type) throws Exception {
        assertValid(
                type,
                TextureDimension.D2,
                List.of("textureDimensions(t)", "textureNumSamples(t)", "textureLoad(t, TEXEL, n)"));
    }

    @Test
    void videoFrames() throws Exception {
        String clamped = "textureSampleBaseClampToEdge(t, s, uv)";
        assertValid("texture_2d<f32>", TextureDimension.D2, List.of(clamped));
        assertValid(
                "texture_external",
                TextureDimension.D2,
                List.of(clamped, "textureDimensions(t)", "textureLoad(t, TEXEL)"));
    }

    @ParameterizedTest
    @EnumSource(names = {"D1", "D2", "D2_ARRAY", "D3"})
    void storageTextures(TextureDimension dimension) throws Exception {
        String type = "texture_storage_" + dimension.suffix();
        assertValid(type + "<r32sint, read>", dimension, List.of("textureLoad(t, TEXEL)", "textureDimensions(t)"));
        assertValid(type + "<bgra8unorm, write>", dimension, List.of("textureStore(t, TEXEL, vec4(f))"));
    }

    @ParameterizedTest
    @EnumSource
    void storageFormats(TexelFormat format) throws Exception {
        String type = "texture_storage_2d<" + Words.of(format) + ", read_write>";
        assertValid(type, TextureDimension.D2, List.of("textureStore(t, TEXEL, textureLoad(t, TEXEL))"));
    }

    private static List<String> unfiltered(TextureDimension dimension) {
        List<String> calls =
                new ArrayList<>(List.of("textureDimensions(t)", "textureDimensions(t, n)", "textureNumLevels(t)"));
        if (dimension.isArrayed()) {
            calls.add("textureNumLayers(t)");
        }
        if (!dimension.isCube()) {
            calls.add("textureLoad(t, TEXEL, n)");
        }
        return calls;
    }

    /// In a call, `AT` and `TEXEL` stand for coordinates with their layer, and `OFFSET` for an offset if there can be
    /// one.
    private static void assertValid(String type, TextureDimension dimension, List<String> calls) throws Exception {
        String shape = dimension == TextureDimension.D1 ? "" : "vec" + dimension.coordinates();
        String layer = dimension.isArrayed() ? ", u32(n)" : "";
        String offset = dimension.isCube() || dimension == TextureDimension.D1 ? "" : ", " + shape + "(-3)";
        StringBuilder statements = new StringBuilder();
        for (String call : calls) {
            statements
                    .append(call.startsWith("textureStore") ? "" : "_ = ")
                    .append(call)
                    .append(";\n");
        }
        String body = statements
                .toString()
                .replace("AT", "uv" + layer)
                .replace("TEXEL", shape + "(n)" + layer)
                .replace("OFFSET", offset);
        Modules.assertValid("""
                @group(0) @binding(0) var t : %s;
                @group(0) @binding(1) var s : sampler;
                @group(0) @binding(2) var c : sampler_comparison;
                @fragment fn main(@location(0) f : f32) {
                  let n = i32(f);
                  let uv = %s(f);
                  %s
                }
                """.formatted(type, shape, body));
    }
}
