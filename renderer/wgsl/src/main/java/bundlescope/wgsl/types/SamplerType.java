package bundlescope.wgsl.types;

/// `sampler` or `sampler_comparison`.
public record SamplerType(boolean comparison) implements Type {
    @Override
    public String toString() {
        return comparison ? "sampler_comparison" : "sampler";
    }
}
