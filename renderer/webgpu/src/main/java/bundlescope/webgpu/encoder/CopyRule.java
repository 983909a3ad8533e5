package bundlescope.webgpu.encoder;

import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.RuleText;

/// Rules for copies to and from textures.
public enum CopyRule implements Rule {
    COPY_MIP_LEVEL(
            "{texture} has no mip level {mipLevel}, only {mipLevelCount} levels.",
            "Choose a level that it has.",
            "gputexelcopytextureinfo"),
    COPY_RANGE(
            "A copy of {size} from {origin} leaves that level of {texture}, which is {levelSize}.",
            "Lower the origin or the size.",
            "gputexelcopytextureinfo"),
    COPY_BLOCKS(
            "The copy's origin and size are not made of whole {format} blocks.",
            "Use multiples of the block's width and height.",
            "gputexelcopytextureinfo"),
    COPY_PARTIAL(
            "{texture} is a depth, stencil or multisampled texture, so a copy takes all {levelSize} of a level, not {size}.",
            "Copy the whole width and height.",
            "gputexelcopytextureinfo"),
    COPY_MULTISAMPLED(
            "{texture} is multisampled, and cannot be copied to or from bytes.",
            "Resolve it into a plain texture first.",
            "gputexelcopytextureinfo"),
    COPY_ASPECT(
            "The aspect {aspect} of the format {format} cannot be copied {way}.",
            "Choose an aspect that can be copied this way, or read it in a shader.",
            "copying-depth-stencil"),
    COPY_STRIDE_MISSING(
            "A copy of {size} must give {member}.", "Add that member to the layout.", "gputexelcopybufferlayout"),
    COPY_STRIDE_TOO_SMALL(
            "{member} is {value}, but the copy needs at least {least}.",
            "Raise it, or copy less.",
            "gputexelcopybufferlayout"),
    COPY_DATA_TOO_SMALL(
            "The copy needs {needed} bytes from offset {offset}, but there are {available} in all.",
            "Give more data, or copy less.",
            "gputexelcopybufferlayout"),
    COPY_TEXTURES_DIFFER(
            "The source's {what} is {source}, but the destination's is {destination}.",
            "Copy between textures of one format and sample count, or draw from one into the other.",
            "dom-gpucommandencoder-copytexturetotexture"),
    COPY_OVERLAP(
            "The copy reads and writes the same level and layer of {texture}.",
            "Copy through a second texture.",
            "dom-gpucommandencoder-copytexturetotexture");

    private final RuleText text;

    CopyRule(String message, String fix, String section) {
        text = new RuleText(message, fix, section);
    }

    @Override
    public RuleText text() {
        return text;
    }
}
