package bundlescope.webgpu.resource;

import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.RuleText;

/// Rules for making, mapping and using buffers.
public enum BufferRule implements Rule {
    BUFFER_USAGE_INVALID(
            "{usage} is no buffer usage.",
            "Give at least one flag of GPUBufferUsage, and no other bits.",
            "buffer-creation"),
    BUFFER_MAP_USAGE(
            "A buffer with {map} may have only {copy} besides, but its usage is {usage}.",
            "Use a separate staging buffer for mapping, and copy to or from it.",
            "buffer-creation"),
    BUFFER_USAGE_MISSING(
            "{buffer} needs the usage {needed} here, but has only {usage}.",
            "Add the flag to the usage in createBuffer.",
            "buffer-usage"),
    BUFFER_RANGE(
            "{size} bytes from offset {offset} do not fit in {buffer}, which has {bufferSize} bytes.",
            "Lower the offset or the size, or make the buffer larger.",
            "buffer-copies"),
    BUFFER_ALIGNMENT(
            "{what} is {value}, which is no multiple of {alignment}.",
            "Round it up to the next multiple.",
            "buffer-copies"),
    COPY_SAME_BUFFER(
            "{buffer} is both the source and the destination.", "Copy through a second buffer.", "buffer-copies"),
    DATA_RANGE(
            "{size} elements from element {offset} do not fit in data of {length} elements.",
            "Count the offset and the size in elements of the data, not in bytes.",
            "dom-gpuqueue-writebuffer"),
    BUFFER_DESTROYED(
            "{buffer} is destroyed.",
            "Destroy it only after the last submit that uses it, and record again the bundles that hold it.",
            "buffer-destruction"),
    BUFFER_MAPPED("{buffer} is mapped.", "Call unmap first.", "buffer-mapping"),
    BUFFER_NOT_MAPPED(
            "{buffer} is not mapped.", "Call mapAsync first, or make it with mappedAtCreation.", "buffer-mapping"),
    MAP_MODE("The mode is {mode}, but must be either READ or WRITE.", "Give exactly one of the two.", "buffer-mapping"),
    MAP_RANGE(
            "{size} bytes from offset {offset} leave the mapped bytes, {start} to {end}.",
            "Stay within the range that was mapped.",
            "buffer-mapping"),
    MAP_OVERLAP(
            "{size} bytes from offset {offset} overlap a range that getMappedRange gave out before.",
            "Take each range once between mapping and unmap.",
            "buffer-mapping"),
    MAP_TOO_LARGE("{size} bytes are too many to map.", "Make the buffer smaller.", "buffer-mapping");

    private final RuleText text;

    BufferRule(String message, String fix, String section) {
        text = new RuleText(message, fix, section);
    }

    @Override
    public RuleText text() {
        return text;
    }
}
