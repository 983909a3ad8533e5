package bundlescope.webgpu.encoder;

import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.RuleText;

/// Rules for the life of encoders, command buffers and bundles.
public enum EncoderRule implements Rule {
    ENCODER_ENDED("{encoder} has ended, and takes no more calls.", "Make a new encoder or pass.", "command-encoding"),
    ENCODER_LOCKED("{encoder} is locked while {pass} is open.", "Call end on the pass first.", "command-encoding"),
    DEBUG_GROUP_OPEN(
            "The debug group \"{label}\" is still open.", "Call popDebugGroup before the end.", "debug-markers"),
    DEBUG_GROUP_NOT_OPEN(
            "There is no debug group to pop.",
            "Give each popDebugGroup a pushDebugGroup on the same encoder.",
            "debug-markers"),
    SUBMITTED_TWICE(
            "{commandBuffer} was submitted before.",
            "Encode it anew for each submit, or keep the draws in a render bundle.",
            "dom-gpuqueue-submit"),
    BUNDLE_CLOSED(
            "{bundle} is closed.",
            "Close a bundle only after the last submit that runs it.",
            "render-pass-encoder-bundles"),
    BUNDLE_COLOR_FORMATS(
            "{bundle} was recorded for the colour formats {bundleFormats}, but the pass has {passFormats}.",
            "Give createRenderBundleEncoder the pass's formats.",
            "render-pass-encoder-bundles"),
    BUNDLE_DEPTH_FORMAT(
            "{bundle} was recorded for the depth-stencil format {bundleFormat}, but the pass has {passFormat}.",
            "Give createRenderBundleEncoder the pass's depthStencilFormat.",
            "render-pass-encoder-bundles"),
    BUNDLE_SAMPLE_COUNT(
            "{bundle} was recorded for a sample count of {bundleCount}, but the pass has {passCount}.",
            "Give createRenderBundleEncoder the pass's sampleCount.",
            "render-pass-encoder-bundles"),
    BUNDLE_READ_ONLY(
            "The pass has {flag}, but {bundle} was recorded without it.",
            "Set that flag in createRenderBundleEncoder.",
            "render-pass-encoder-bundles");

    private final RuleText text;

    EncoderRule(String message, String fix, String section) {
        text = new RuleText(message, fix, section);
    }

    @Override
    public RuleText text() {
        return text;
    }
}
