package bundlescope.debugger.resource;

import static java.util.Objects.requireNonNull;

import bundlescope.webgpu.descriptor.VertexAttribute;
import bundlescope.webgpu.descriptor.VertexBufferLayout;
import bundlescope.webgpu.type.IndexFormat;
import bundlescope.webgpu.type.VertexFormat;
import bundlescope.webgpu.type.VertexFormat.Encoding;
import bundlescope.wgsl.reflect.Varying;
import bundlescope.wgsl.types.ArrayType;
import bundlescope.wgsl.types.AtomicType;
import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.StructType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.VectorType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/// What the bytes of a buffer mean, as a sequence of fields that can be reached by number.
public sealed interface BufferLayout {
    /// The number of fields that lie wholly in so many bytes.
    int rows(int bytes);

    Field field(int row, int bytes);

    /// A number or a vector.
    ///
    /// @param bits the width of each component, packed from the lowest bit
    record Field(int offset, String name, Encoding encoding, List<Integer> bits) {
        static Field of(int offset, String name, Encoding encoding, int components, int width) {
            return new Field(offset, name, encoding, Collections.nCopies(components, width));
        }

        int end() {
            return offset + bits.stream().mapToInt(width -> width).sum() / Byte.SIZE;
        }

        String read(ByteBuffer data) {
            var text = new StringJoiner(", ");
            int bit = 0;
            for (int width : bits) {
                long window = 0;
                for (int i = 0; i < Math.ceilDiv(bit % Byte.SIZE + width, Byte.SIZE); i++) {
                    window |= Byte.toUnsignedLong(data.get(offset + bit / Byte.SIZE + i)) << (i * Byte.SIZE);
                }
                text.add(number(window << (Long.SIZE - width - bit % Byte.SIZE), width));
                bit += width;
            }
            return text.toString();
        }

        /// @param top the component in the highest bits
        private String number(long top, int width) {
            long unsigned = top >>> (Long.SIZE - width);
            long signed = top >> (Long.SIZE - width);
            return switch (encoding) {
                case UINT -> String.valueOf(unsigned);
                case SINT -> String.valueOf(signed);
                case UNORM -> String.valueOf((float) unsigned / ((1L << width) - 1));
                case SNORM -> String.valueOf(Math.max(-1, (float) signed / ((1L << (width - 1)) - 1)));
                case FLOAT ->
                    String.valueOf(
                            width == Short.SIZE
                                    ? Float.float16ToFloat((short) signed)
                                    : Float.intBitsToFloat((int) signed));
            };
        }
    }

    /// The same fields again and again, as vertices and indices are; with a stride of 0, once.
    record Elements(List<Field> fields, int stride) implements BufferLayout {
        static Elements vertices(VertexBufferLayout layout, List<Varying> inputs) {
            List<Field> fields = new ArrayList<>();
            for (VertexAttribute attribute : layout.attributes()) {
                String name = inputs.stream()
                        .filter(input -> input.location() == attribute.shaderLocation())
                        .map(Varying::name)
                        .findFirst()
                        .orElse("@location(" + attribute.shaderLocation() + ")");
                VertexFormat format = attribute.format();
                boolean isPacked = format == VertexFormat.UNORM10_10_10_2 || format == VertexFormat.SNORM10_10_10_2;
                List<Integer> bits = isPacked
                        ? List.of(10, 10, 10, 2)
                        : Collections.nCopies(format.components(), format.bytes() / format.components() * Byte.SIZE);
                fields.add(new Field(
                        (int) attribute.offset(),
                        format == VertexFormat.UNORM8X4_BGRA ? name + ".bgra" : name,
                        format.encoding(),
                        bits));
            }
            return new Elements(fields, (int) layout.arrayStride());
        }

        static Elements indices(IndexFormat format) {
            return new Elements(List.of(Field.of(0, "", Encoding.UINT, 1, format.bytes() * Byte.SIZE)), format.bytes());
        }

        static Elements arguments(String... names) {
            return new Elements(
                    IntStream.range(0, names.length)
                            .mapToObj(i -> Field.of(
                                    i * 4,
                                    names[i],
                                    names[i].equals("baseVertex") ? Encoding.SINT : Encoding.UINT,
                                    1,
                                    Integer.SIZE))
                            .toList(),
                    0);
        }

        @Override
        public int rows(int bytes) {
            int room = bytes - fields.stream().mapToInt(Field::end).max().orElse(0);
            return room < 0 ? 0 : fields.size() * (stride == 0 ? 1 : room / stride + 1);
        }

        @Override
        public Field field(int row, int bytes) {
            int element = row / fields.size();
            Field field = fields.get(row % fields.size());
            return stride == 0
                    ? field
                    : new Field(
                            element * stride + field.offset(),
                            ("[" + element + "] " + field.name()).strip(),
                            field.encoding(),
                            field.bits());
        }
    }

    /// A shader's variable. A matrix has a row for each column.
    record Variable(String name, Type type) implements BufferLayout {
        @Override
        public int rows(int bytes) {
            return rowsOf(type, bytes);
        }

        @Override
        public Field field(int row, int bytes) {
            return fieldOf(type, name, 0, row, bytes);
        }

        private static int rowsOf(Type type, long bytes) {
            return switch (type) {
                case StructType struct ->
                    struct.members().stream()
                            .mapToInt(member -> rowsOf(member.type(), bytes - member.offset()))
                            .sum();
                case ArrayType array -> {
                    long fitting = Math.max(0, bytes) / array.stride();
                    yield (int) (array.isRuntimeSized() ? fitting : Math.min(fitting, array.count()))
                            * rowsOf(array.element(), array.stride());
                }
                case MatrixType matrix -> bytes < matrix.size() ? 0 : matrix.columns();
                case ScalarType _, VectorType _, AtomicType _ -> bytes < type.size() ? 0 : 1;
                default -> 0;
            };
        }

        private static Field fieldOf(Type type, String path, long offset, int row, int bytes) {
            return switch (type) {
                case StructType struct -> memberOf(struct, path, offset, row, bytes);
                case ArrayType array -> {
                    int each = rowsOf(array.element(), array.stride());
                    yield fieldOf(
                            array.element(),
                            path + "[" + row / each + "]",
                            offset + row / each * array.stride(),
                            row % each,
                            bytes);
                }
                case MatrixType matrix ->
                    fieldOf(matrix.column(), path + "[" + row + "]", offset + row * matrix.stride(), 0, bytes);
                case AtomicType atomic -> fieldOf(atomic.element(), path, offset, 0, bytes);
                default -> {
                    ScalarType scalar = requireNonNull(type.scalar());
                    Encoding integers = scalar == ScalarType.I32 ? Encoding.SINT : Encoding.UINT;
                    yield Field.of(
                            (int) offset,
                            path,
                            scalar.isFloat() ? Encoding.FLOAT : integers,
                            (int) (type.size() / scalar.size()),
                            (int) scalar.size() * Byte.SIZE);
                }
            };
        }

        private static Field memberOf(StructType struct, String path, long offset, int row, int bytes) {
            int rest = row;
            for (StructType.Member member : struct.members()) {
                int rows = rowsOf(member.type(), bytes - offset - member.offset());
                if (rest < rows) {
                    return fieldOf(member.type(), path + "." + member.name(), offset + member.offset(), rest, bytes);
                }
                rest -= rows;
            }
            throw new IndexOutOfBoundsException(row);
        }
    }
}
