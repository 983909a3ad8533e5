package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.QueryType;

/// A query set to make.
public record QuerySetDescriptor(String label, QueryType type, long count) {}
