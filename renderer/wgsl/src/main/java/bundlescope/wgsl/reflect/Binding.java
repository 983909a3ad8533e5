package bundlescope.wgsl.reflect;

/// A resource variable and its place in the pipeline layout. A group or binding number past 2^31 - 1 shows as that.
public record Binding(String name, int group, int binding, Resource resource) {}
