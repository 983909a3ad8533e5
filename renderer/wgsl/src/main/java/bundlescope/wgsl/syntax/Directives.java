package bundlescope.wgsl.syntax;

import bundlescope.wgsl.Extension;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.source.Spelling;
import bundlescope.wgsl.source.Words;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// The `enable` and `requires` directives.
public final class Directives {
    /// The language extensions that this compiler has, as `wgslLanguageFeatures` lists them.
    public static final List<String> LANGUAGE_EXTENSIONS = List.of(
            "readonly_and_readwrite_storage_textures",
            "packed_4x8_integer_dot_product",
            "unrestricted_pointer_parameters",
            "pointer_composite_access",
            "uniform_buffer_standard_layout",
            "texture_and_sampler_let",
            "immediate_address_space",
            "swizzle_assignment",
            "linear_indexing",
            "fragment_depth",
            "texture_formats_tier1",
            "subgroup_id",
            "subgroup_uniformity",
            "buffer_view");

    /// The device feature that each standard `enable` extension needs.
    private static final Map<String, String> FEATURES = Map.of(
            "f16",
            "shader-f16",
            "clip_distances",
            "clip-distances",
            "dual_source_blending",
            "dual-source-blending",
            "subgroups",
            "subgroups",
            "subgroup_size_control",
            "subgroup-size-control",
            "primitive_index",
            "primitive-index");

    private Directives() {}

    /// The error for using something of an extension that is not enabled.
    public static CompileError unavailable(String what, String extension, Span span) {
        return new CompileError(
                span,
                what + " needs 'enable " + extension + ";' and the device feature '" + FEATURES.get(extension) + "'");
    }

    static Extension enable(Token name, Set<Extension> allowed) {
        String feature = FEATURES.get(name.text());
        if (feature == null) {
            throw new CompileError(
                    name.span(),
                    "unknown extension '" + name.text() + "'"
                            + Spelling.suggest(name.text(), FEATURES.keySet().stream()));
        }
        return Words.find(Extension.values(), name.text())
                .filter(allowed::contains)
                .orElseThrow(() -> new CompileError(
                        name.span(),
                        "the extension '" + name.text() + "' needs the feature '" + feature
                                + "', which is not enabled on the device"));
    }

    static void require(Token name) {
        if (!LANGUAGE_EXTENSIONS.contains(name.text())) {
            throw new CompileError(
                    name.span(),
                    "unknown language extension '" + name.text() + "'"
                            + Spelling.suggest(name.text(), LANGUAGE_EXTENSIONS.stream()));
        }
    }
}
