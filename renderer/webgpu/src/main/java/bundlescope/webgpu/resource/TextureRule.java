package bundlescope.webgpu.resource;

import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.RuleText;

/// Rules for making textures, views and samplers.
public enum TextureRule implements Rule {
    TEXTURE_USAGE_INVALID(
            "{usage} is no texture usage.",
            "Give at least one flag of GPUTextureUsage, and no other bits.",
            "texture-creation"),
    TEXTURE_EMPTY(
            "The size is {size} with {mipLevelCount} mip levels; none of these may be 0.",
            "Make each at least 1.",
            "texture-creation"),
    TEXTURE_SHAPE("A {dimension} texture cannot have {what}.", "Use a 2d texture, or change that.", "texture-creation"),
    TEXTURE_BLOCK_SIZE(
            "The size {size} is not made of whole {format} blocks.",
            "Round the width and the height up to multiples of the block.",
            "texture-creation"),
    SAMPLE_COUNT(
            "The sample count is {count}, but must be 1 or 4.", "Use 1, or 4 for multisampling.", "texture-creation"),
    TEXTURE_MULTISAMPLED(
            "A multisampled texture cannot have {what}.",
            "Give it one level, one layer and RENDER_ATTACHMENT, and resolve it for other uses.",
            "texture-creation"),
    TEXTURE_MIP_COUNT(
            "{mipLevelCount} mip levels are too many for a texture of {size}, which has at most {most}.",
            "Lower mipLevelCount.",
            "texture-creation"),
    TEXTURE_TRANSIENT(
            "A transient attachment cannot have {what}.",
            "Use it only as a 2d attachment that is cleared and discarded, or drop TRANSIENT_ATTACHMENT.",
            "texture-creation"),
    VIEW_FORMAT_INCOMPATIBLE(
            "A {format} texture cannot be viewed as {viewFormat}.",
            "List only the format itself and its twin with or without -srgb.",
            "texture-creation"),
    FORMAT_ABILITY(
            "The format {format} cannot be used {use}.",
            "Choose a format that can, or ask for the feature that allows it.",
            "texture-format-caps"),
    TEXTURE_USAGE_MISSING(
            "{texture} needs the usage {needed} here, but has only {usage}.",
            "Add the flag to the usage in createTexture.",
            "texture-usage"),
    TEXTURE_DESTROYED(
            "{texture} is destroyed.",
            "Destroy it only after its last use, and record again the bundles that hold it. A canvas texture lasts one frame.",
            "texture-destruction"),
    ASPECT_MISSING(
            "The aspect {aspect} selects nothing of the format {format}.",
            "Choose an aspect that the format has.",
            "texture-view-creation"),
    VIEW_FORMAT(
            "The view's format is {format}, but {texture} allows only {allowed}.",
            "Leave the format out, or list it in the texture's viewFormats.",
            "texture-view-creation"),
    VIEW_RANGE(
            "The view takes {count} {what} from number {base}, but {texture} has {available}.",
            "Take at least one, and stay within the texture.",
            "texture-view-creation"),
    VIEW_DIMENSION(
            "A {dimension} view needs {needed}.",
            "Choose the dimension that fits the texture.",
            "texture-view-creation"),
    VIEW_SWIZZLE(
            "The swizzle \"{swizzle}\" is not four of r, g, b, a, 0 and 1.",
            "Write it like \"rgba\".",
            "texture-view-creation"),
    SAMPLER_LOD(
            "The level of detail is clamped from {lodMinClamp} to {lodMaxClamp}.",
            "Keep 0 <= lodMinClamp <= lodMaxClamp.",
            "sampler-creation"),
    SAMPLER_ANISOTROPY(
            "A maxAnisotropy of {maxAnisotropy} is not allowed with these filters.",
            "Use 1, or more with all three filters linear.",
            "sampler-creation");

    private final RuleText text;

    TextureRule(String message, String fix, String section) {
        text = new RuleText(message, fix, section);
    }

    @Override
    public RuleText text() {
        return text;
    }
}
