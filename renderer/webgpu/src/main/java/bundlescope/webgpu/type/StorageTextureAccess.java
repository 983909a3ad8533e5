package bundlescope.webgpu.type;

/// What a shader may do with a storage texture.
public enum StorageTextureAccess implements IdlEnum {
    WRITE_ONLY,
    READ_ONLY,
    READ_WRITE
}
