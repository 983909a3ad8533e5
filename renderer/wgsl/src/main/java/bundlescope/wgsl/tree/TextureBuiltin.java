package bundlescope.wgsl.tree;

import bundlescope.wgsl.source.Words;

/// The builtin functions on textures; WGSL's names start with `texture`.
public enum TextureBuiltin {
    DIMENSIONS,
    GATHER,
    GATHER_COMPARE,
    LOAD,
    NUM_LAYERS,
    NUM_LEVELS,
    NUM_SAMPLES,
    SAMPLE,
    SAMPLE_BIAS,
    SAMPLE_COMPARE,
    SAMPLE_COMPARE_LEVEL,
    SAMPLE_GRAD,
    SAMPLE_LEVEL,
    SAMPLE_BASE_CLAMP_TO_EDGE,
    STORE;

    /// Whether it takes derivatives, and so needs the fragment stage and uniform control flow.
    public boolean takesDerivatives() {
        return this == SAMPLE || this == SAMPLE_BIAS || this == SAMPLE_COMPARE;
    }

    public String spelling() {
        return "texture" + name().charAt(0) + Words.camel(this).substring(1);
    }
}
