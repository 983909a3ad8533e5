package bundlescope.debugger.pixel;

import java.util.Locale;

/// How far a draw's fragments came, from the least far to the furthest.
public enum Outcome {
    MISSED(
            "It covers no pixel: it has no primitives, they have no area, or they lie outside the viewport or the depth range."),
    CULLED("Its triangles face the way that the pipeline's cullMode leaves out."),
    SCISSORED("It lies outside the pass's scissor rectangle."),
    DISCARDED("The fragment shader discarded it, or no sample passed its masks."),
    STENCIL_FAILED("It failed the stencil test."),
    DEPTH_FAILED("It failed the depth test."),
    DRAWN("It passed every test.");

    private final String reason;

    Outcome(String reason) {
        this.reason = reason;
    }

    /// The word that reports use, such as `depth-failed`.
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String reason() {
        return reason;
    }
}
