package bundlescope.wgsl.types;

import bundlescope.wgsl.reflect.Access;
import bundlescope.wgsl.reflect.TextureDimension;
import bundlescope.wgsl.source.Words;

/// The texture types.
public sealed interface TextureType extends Type {
    TextureDimension dimension();

    /// The type of each channel that a shader reads or writes.
    ScalarType channel();

    default boolean multisampled() {
        return false;
    }

    record Sampled(TextureDimension dimension, ScalarType channel, boolean multisampled) implements TextureType {
        @Override
        public String toString() {
            return "texture_" + (multisampled ? "multisampled_" : "") + dimension.suffix() + "<" + channel + ">";
        }
    }

    record Depth(TextureDimension dimension, boolean multisampled) implements TextureType {
        @Override
        public ScalarType channel() {
            return ScalarType.F32;
        }

        @Override
        public String toString() {
            return "texture_depth_" + (multisampled ? "multisampled_" : "") + dimension.suffix();
        }
    }

    record Storage(TextureDimension dimension, TexelFormat format, Access access) implements TextureType {
        @Override
        public ScalarType channel() {
            return format.channel();
        }

        @Override
        public String toString() {
            return "texture_storage_" + dimension.suffix() + "<" + Words.of(format) + ", " + Words.of(access) + ">";
        }
    }

    record External() implements TextureType {
        @Override
        public TextureDimension dimension() {
            return TextureDimension.D2;
        }

        @Override
        public ScalarType channel() {
            return ScalarType.F32;
        }

        @Override
        public String toString() {
            return "texture_external";
        }
    }
}
