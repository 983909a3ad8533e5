package bundlescope.webgpu.type;

/// A device's limits, with the specification's defaults.
public enum Limit implements IdlEnum {
    MAX_TEXTURE_DIMENSION_1D("maxTextureDimension1D", 8_192),
    MAX_TEXTURE_DIMENSION_2D("maxTextureDimension2D", 8_192),
    MAX_TEXTURE_DIMENSION_3D("maxTextureDimension3D", 2_048),
    MAX_TEXTURE_ARRAY_LAYERS("maxTextureArrayLayers", 256),
    MAX_BIND_GROUPS("maxBindGroups", 4),
    MAX_BIND_GROUPS_PLUS_VERTEX_BUFFERS("maxBindGroupsPlusVertexBuffers", 24),
    MAX_IMMEDIATE_SIZE("maxImmediateSize", 64),
    MAX_BINDINGS_PER_BIND_GROUP("maxBindingsPerBindGroup", 1_000),
    MAX_DYNAMIC_UNIFORM_BUFFERS_PER_PIPELINE_LAYOUT("maxDynamicUniformBuffersPerPipelineLayout", 8),
    MAX_DYNAMIC_STORAGE_BUFFERS_PER_PIPELINE_LAYOUT("maxDynamicStorageBuffersPerPipelineLayout", 4),
    MAX_SAMPLED_TEXTURES_PER_SHADER_STAGE("maxSampledTexturesPerShaderStage", 16),
    MAX_SAMPLERS_PER_SHADER_STAGE("maxSamplersPerShaderStage", 16),
    MAX_STORAGE_BUFFERS_PER_SHADER_STAGE("maxStorageBuffersPerShaderStage", 8),
    MAX_STORAGE_BUFFERS_IN_VERTEX_STAGE("maxStorageBuffersInVertexStage", 8),
    MAX_STORAGE_BUFFERS_IN_FRAGMENT_STAGE("maxStorageBuffersInFragmentStage", 8),
    MAX_STORAGE_TEXTURES_PER_SHADER_STAGE("maxStorageTexturesPerShaderStage", 4),
    MAX_STORAGE_TEXTURES_IN_VERTEX_STAGE("maxStorageTexturesInVertexStage", 4),
    MAX_STORAGE_TEXTURES_IN_FRAGMENT_STAGE("maxStorageTexturesInFragmentStage", 4),
    MAX_UNIFORM_BUFFERS_PER_SHADER_STAGE("maxUniformBuffersPerShaderStage", 12),
    MAX_UNIFORM_BUFFER_BINDING_SIZE("maxUniformBufferBindingSize", 65_536),
    MAX_STORAGE_BUFFER_BINDING_SIZE("maxStorageBufferBindingSize", 134_217_728),
    MIN_UNIFORM_BUFFER_OFFSET_ALIGNMENT("minUniformBufferOffsetAlignment", 256),
    MIN_STORAGE_BUFFER_OFFSET_ALIGNMENT("minStorageBufferOffsetAlignment", 256),
    MAX_VERTEX_BUFFERS("maxVertexBuffers", 8),
    MAX_BUFFER_SIZE("maxBufferSize", 268_435_456),
    MAX_VERTEX_ATTRIBUTES("maxVertexAttributes", 16),
    MAX_VERTEX_BUFFER_ARRAY_STRIDE("maxVertexBufferArrayStride", 2_048),
    MAX_INTER_STAGE_SHADER_VARIABLES("maxInterStageShaderVariables", 16),
    MAX_COLOR_ATTACHMENTS("maxColorAttachments", 8),
    MAX_COLOR_ATTACHMENT_BYTES_PER_SAMPLE("maxColorAttachmentBytesPerSample", 32),
    MAX_COMPUTE_WORKGROUP_STORAGE_SIZE("maxComputeWorkgroupStorageSize", 16_384),
    MAX_COMPUTE_INVOCATIONS_PER_WORKGROUP("maxComputeInvocationsPerWorkgroup", 256),
    MAX_COMPUTE_WORKGROUP_SIZE_X("maxComputeWorkgroupSizeX", 256),
    MAX_COMPUTE_WORKGROUP_SIZE_Y("maxComputeWorkgroupSizeY", 256),
    MAX_COMPUTE_WORKGROUP_SIZE_Z("maxComputeWorkgroupSizeZ", 64),
    MAX_COMPUTE_WORKGROUPS_PER_DIMENSION("maxComputeWorkgroupsPerDimension", 65_535);

    private final String idlName;
    private final long defaultValue;

    Limit(String idlName, long defaultValue) {
        this.idlName = idlName;
        this.defaultValue = defaultValue;
    }

    @Override
    public String idlName() {
        return idlName;
    }

    public long defaultValue() {
        return defaultValue;
    }

    /// An alignment is better when it is lower; every other limit when it is higher.
    public boolean isAlignment() {
        return idlName.startsWith("min");
    }

    public boolean isBetter(long value, long than) {
        return isAlignment() ? value < than : value > than;
    }
}
