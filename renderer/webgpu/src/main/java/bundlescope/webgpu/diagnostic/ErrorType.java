package bundlescope.webgpu.diagnostic;

import bundlescope.webgpu.type.ErrorFilter;
import org.jspecify.annotations.Nullable;

/// How an error reaches a WebGPU program: through the device, or thrown.
public enum ErrorType {
    VALIDATION("validation", ErrorFilter.VALIDATION),
    OUT_OF_MEMORY("out-of-memory", ErrorFilter.OUT_OF_MEMORY),
    INTERNAL("internal", ErrorFilter.INTERNAL),
    TYPE_ERROR("TypeError", null),
    RANGE_ERROR("RangeError", null),
    OPERATION_ERROR("OperationError", null),
    ABORT_ERROR("AbortError", null),
    PIPELINE_ERROR("GPUPipelineError", null);

    private final String idlName;
    private final @Nullable ErrorFilter filter;

    ErrorType(String idlName, @Nullable ErrorFilter filter) {
        this.idlName = idlName;
        this.filter = filter;
    }

    public String idlName() {
        return idlName;
    }

    /// The filter of the error scopes that catch it, or null if it is thrown.
    public @Nullable ErrorFilter filter() {
        return filter;
    }
}
