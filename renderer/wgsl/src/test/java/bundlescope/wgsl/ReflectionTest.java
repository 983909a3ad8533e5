package bundlescope.wgsl;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.wgsl.reflect.Access;
import bundlescope.wgsl.reflect.Binding;
import bundlescope.wgsl.reflect.BuiltinValue;
import bundlescope.wgsl.reflect.EntryPoint;
import bundlescope.wgsl.reflect.Interpolation;
import bundlescope.wgsl.reflect.InterpolationSampling;
import bundlescope.wgsl.reflect.Resource;
import bundlescope.wgsl.reflect.SampledKind;
import bundlescope.wgsl.reflect.ScalarKind;
import bundlescope.wgsl.reflect.Stage;
import bundlescope.wgsl.reflect.TextureDimension;
import bundlescope.wgsl.reflect.Varying;
import bundlescope.wgsl.types.ArrayType;
import bundlescope.wgsl.types.BufferType;
import bundlescope.wgsl.types.Extent;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.VectorType;
import org.junit.jupiter.api.Test;

class ReflectionTest {
    @Test
    void listsTheBindingsThatAreStaticallyUsed() {
        EntryPoint entry = Shaders.entryPoint("""
                @group(0) @binding(0) var<uniform> unused: f32;
                @group(0) @binding(1) var<uniform> tint: vec3f;
                @group(1) @binding(0) var<storage> weights: array<f32>;
                @group(1) @binding(1) var<storage, read_write> bytes: buffer;
                @group(2) @binding(0) var ids: texture_multisampled_2d<u32>;
                @group(2) @binding(1) var shadow: texture_depth_cube;
                @group(2) @binding(2) var image: texture_storage_3d<rgba16float, write>;
                @group(2) @binding(3) var video: texture_external;
                fn helper() { _ = tint; _ = &weights; _ = bufferView<vec2u>(&bytes, 8); }
                @fragment fn f() { helper(); _ = ids; _ = shadow; _ = image; if false { _ = video; } }""");
        assertThat(entry.bindings())
                .containsExactly(
                        new Binding("tint", 0, 1, new Resource.UniformBuffer(new VectorType(ScalarType.F32, 3), 12)),
                        new Binding(
                                "weights",
                                1,
                                0,
                                new Resource.StorageBuffer(
                                        new ArrayType(ScalarType.F32, new Extent.Unsized()), 4, false)),
                        new Binding(
                                "bytes",
                                1,
                                1,
                                new Resource.StorageBuffer(new BufferType(new Extent.Unsized()), 16, true)),
                        new Binding("ids", 2, 0, new Resource.Texture(TextureDimension.D2, SampledKind.UINT, true)),
                        new Binding(
                                "shadow", 2, 1, new Resource.Texture(TextureDimension.CUBE, SampledKind.DEPTH, false)),
                        new Binding(
                                "image",
                                2,
                                2,
                                new Resource.StorageTexture(TextureDimension.D3, "rgba16float", Access.WRITE)),
                        new Binding("video", 2, 3, new Resource.ExternalTexture()));
    }

    @Test
    void followsTexturesAndSamplersThroughParametersAndLets() {
        EntryPoint entry = Shaders.entryPoint("""
                @group(0) @binding(0) var a: texture_2d<f32>;
                @group(0) @binding(1) var b: texture_2d<f32>;
                @group(0) @binding(2) var near: sampler;
                @group(0) @binding(3) var far: sampler;
                fn look(t: texture_2d<f32>, s: sampler) { let copy = t; _ = textureSample(copy, s, vec2f()); }
                fn nearest(t: texture_2d<f32>) { look(t, near); }
                @fragment fn f() { nearest(a); nearest(a); look(b, far); }""");
        assertThat(entry.samplings())
                .extracting(pair -> pair.texture().name() + " " + pair.sampler().name())
                .containsExactly("a near", "b far");
    }

    @Test
    void flattensInputsAndOutputsAndFillsInDefaults() {
        EntryPoint entry = Shaders.entryPoint("""
                struct In { @builtin(position) p: vec4f, @location(3) @interpolate(flat) id: u32 }
                struct Out { @location(0) color: vec4f, @builtin(frag_depth) depth: f32 }
                @fragment fn f(in: In, @location(1) @interpolate(linear) uv: vec2f) -> Out { return Out(); }""");
        assertThat(entry.stage()).isEqualTo(Stage.FRAGMENT);
        assertThat(entry.inputs())
                .containsExactly(
                        new Varying("id", 3, ScalarKind.U32, 1, Interpolation.FLAT, InterpolationSampling.FIRST),
                        new Varying("uv", 1, ScalarKind.F32, 2, Interpolation.LINEAR, InterpolationSampling.CENTER));
        assertThat(entry.outputs())
                .containsExactly(new Varying(
                        "color", 0, ScalarKind.F32, 4, Interpolation.PERSPECTIVE, InterpolationSampling.CENTER));
        assertThat(entry.builtinInputs()).containsExactly(BuiltinValue.POSITION);
        assertThat(entry.builtinOutputs()).containsExactly(BuiltinValue.FRAG_DEPTH);
    }

    @Test
    void marksTheImmediateWordsThatAreNotPadding() {
        EntryPoint entry = Shaders.entryPoint(
                "struct S { a: f32, b: mat2x3f, c: u32 } var<immediate> s: S; @fragment fn f() { _ = s.a; }");
        assertThat(entry.immediateSize()).isEqualTo(64);
        assertThat(entry.immediateWords()).isEqualTo(0b1_0111_0111_0001);
    }
}
