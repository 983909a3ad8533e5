package bundlescope.webgpu.encoder;

import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.RuleText;

/// Rules for the attachments and the own state of a render pass.
public enum PassRule implements Rule {
    ATTACHMENT_VIEW(
            "{view} cannot be {role}, as it has {what}.",
            "Make a view of one mip level and one layer, with every aspect and a fitting format.",
            "color-attachments"),
    ATTACHMENT_DEPTH_SLICE(
            "The depthSlice is {depthSlice}, but {view} has {slices} slices to choose from.",
            "Give a depthSlice for a 3d view, within its depth, and for no other.",
            "color-attachments"),
    ATTACHMENT_OVERLAP("{view} is attached twice.", "Attach each level, layer or slice once.", "color-attachments"),
    RESOLVE_SAMPLE_COUNTS(
            "A resolve goes from several samples to one, not from {from} to {to}.",
            "Draw into a multisampled view, and resolve into a plain one.",
            "color-attachments"),
    ATTACHMENT_MISMATCH(
            "{view} has the {what} {found}, but {needed} is needed to match the other attachments.",
            "Make them agree; after a resize, make every attachment again.",
            "render-pass-encoder-creation"),
    ATTACHMENT_OPERATIONS(
            "The {aspect} aspect is {state}, so its load and store operations must be {needed}.",
            "Give both for an aspect that the pass may write, and neither otherwise.",
            "depth-stencil-attachments"),
    DEPTH_CLEAR_VALUE(
            "The depth is cleared to {value}.", "Give a depthClearValue from 0 to 1.", "depth-stencil-attachments"),
    VIEWPORT_BOUNDS(
            "The viewport of {width} by {height} at {x}, {y} is out of bounds.",
            "Keep its size from 0 to maxTextureDimension2D, and its edges within twice that.",
            "render-pass-encoder-rasterization-state"),
    VIEWPORT_DEPTH(
            "The viewport's depth goes from {minDepth} to {maxDepth}.",
            "Keep 0 <= minDepth <= maxDepth <= 1.",
            "render-pass-encoder-rasterization-state"),
    SCISSOR_BOUNDS(
            "The scissor of {width} by {height} at {x}, {y} leaves the attachments of {passWidth} by {passHeight}.",
            "Keep it within the attachments.",
            "render-pass-encoder-rasterization-state"),
    MAX_DRAW_COUNT(
            "The pass has {count} draws, but its maxDrawCount is {most}.",
            "Raise maxDrawCount, or split the pass.",
            "render-pass-encoder-finalization");

    private final RuleText text;

    PassRule(String message, String fix, String section) {
        text = new RuleText(message, fix, section);
    }

    @Override
    public RuleText text() {
        return text;
    }
}
