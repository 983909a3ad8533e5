package bundlescope.debugger.resource;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.AbstractList;
import java.util.HexFormat;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/// A buffer's bytes as rows of a name and a value. A row is made when it is asked for, as there may be millions.
public final class BufferTable extends AbstractList<BufferTable.Row> implements RandomAccess {
    private static final int HEX_ROW = 16;

    /// `offset` counts from the start of the buffer.
    public record Row(long offset, String name, String value) {}

    private final int size;
    private final IntFunction<Row> rows;

    private BufferTable(int size, IntFunction<Row> rows) {
        this.size = size;
        this.rows = rows;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Row get(int index) {
        return rows.apply(Objects.checkIndex(index, size));
    }

    /// Decodes bytes that start at `base` in their buffer.
    public static BufferTable hex(byte[] bytes, long base) {
        HexFormat words = HexFormat.ofDelimiter(" ");
        return new BufferTable(Math.ceilDiv(bytes.length, HEX_ROW), row -> {
            int start = row * HEX_ROW;
            return new Row(base + start, "", words.formatHex(bytes, start, Math.min(bytes.length, start + HEX_ROW)));
        });
    }

    public static BufferTable decoded(BufferLayout layout, byte[] bytes, long base) {
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        return new BufferTable(layout.rows(bytes.length), row -> {
            BufferLayout.Field field = layout.field(row, bytes.length);
            return new Row(base + field.offset(), field.name(), field.read(data));
        });
    }
}
