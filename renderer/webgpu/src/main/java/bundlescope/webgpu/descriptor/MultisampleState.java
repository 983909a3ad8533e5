package bundlescope.webgpu.descriptor;

/// The samples that a pipeline draws.
public record MultisampleState(long count, long mask, boolean alphaToCoverageEnabled) {
    public static final MultisampleState DEFAULT = new MultisampleState(1, 0xFFFFFFFFL, false);
}
