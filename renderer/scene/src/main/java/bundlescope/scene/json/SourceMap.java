package bundlescope.scene.json;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/// Where each value of a JSON text lies. It is made by a second reading, so trees carry no positions.
///
/// Of text that is broken, it knows the values that come before the fault. The values are rows of one table, each
/// before those inside it: an object for each would have the collector stop the window while a large text is typed.
public final class SourceMap {
    /// Numbers this far into a list are bulk data, and are located as the list is.
    private static final int LOCATED_NUMBERS = 64;

    /// The `END` and `NEXT` of a value that broken text leaves open.
    private static final int OPEN = Integer.MAX_VALUE;

    private static final int START = 0;
    private static final int END = 1;
    private static final int LINE = 2;
    private static final int COLUMN = 3;
    /// Its place among the items or members around it.
    private static final int INDEX = 4;
    /// The first row that is not inside it.
    private static final int NEXT = 5;
    private static final int COLUMNS = 6;

    private final List<@Nullable String> keys = new ArrayList<>();
    private int[] table = new int[64 * COLUMNS];
    private int length;

    private SourceMap(Supplier<JsonParser> source) {
        try (JsonParser parser = source.get()) {
            if (parser.nextToken() != null) {
                read(null, 0, parser);
            }
        } catch (JacksonException _) {
            // The fault is the reader's to report. Values that it leaves open end where the last whole one does.
        }
        if (keys.isEmpty()) {
            add(null, 0, new Span(0, 0, 1, 1));
        }
    }

    public static SourceMap of(String text) {
        return new SourceMap(() -> JsonReader.open(text));
    }

    /// Reads the stream and closes it.
    public static SourceMap of(InputStream in) {
        return new SourceMap(() -> JsonReader.open(in));
    }

    /// The span of the value at `pointer`, or of the nearest value around it that the text has.
    public Span spanOf(Pointer pointer) {
        int row = 0;
        for (int depth = 1; depth <= pointer.depth(); depth++) {
            int child = childOf(row, pointer.prefix(depth));
            if (child < 0) {
                break;
            }
            row = child;
        }
        int start = get(row, START);
        return new Span(start, Math.max(start, Math.min(get(row, END), length)), get(row, LINE), get(row, COLUMN));
    }

    /// The innermost value whose text includes `offset`, or ends at it.
    public Pointer pointerAt(int offset) {
        Pointer at = Pointer.ROOT;
        int end = keys.size();
        int row = 1;
        while (row < end && get(row, START) <= offset) {
            if (offset <= get(row, END)) {
                at = keys.get(row) instanceof String key ? at.child(key) : at.child(get(row, INDEX));
                end = next(row++);
            } else {
                row = next(row);
            }
        }
        return at;
    }

    /// The row inside `parent` that the pointer's last token names, or -1.
    private int childOf(int parent, Pointer pointer) {
        for (int row = parent + 1; row < next(parent); row = next(row)) {
            if (keys.get(row) instanceof String key ? key.equals(pointer.key()) : get(row, INDEX) == pointer.index()) {
                return row;
            }
        }
        return -1;
    }

    private int next(int row) {
        return Math.min(get(row, NEXT), keys.size());
    }

    private int get(int row, int column) {
        return table[row * COLUMNS + column];
    }

    private void read(@Nullable String key, int index, JsonParser parser) {
        int row = add(key, index, JsonReader.spanAt(parser.currentTokenLocation()));
        if (parser.currentToken().isStructStart()) {
            int count = 0;
            for (JsonToken token = parser.nextToken(); !token.isStructEnd(); token = parser.nextToken()) {
                if (token == JsonToken.PROPERTY_NAME) {
                    String name = parser.currentName();
                    parser.nextToken();
                    read(name, count, parser);
                } else if (!token.isNumeric() || count < LOCATED_NUMBERS) {
                    read(null, count, parser);
                }
                count++;
            }
        }
        parser.finishToken();
        length = JsonReader.spanAt(parser.currentLocation()).start();
        table[row * COLUMNS + END] = length;
        table[row * COLUMNS + NEXT] = keys.size();
    }

    private int add(@Nullable String key, int index, Span start) {
        int row = keys.size();
        if (table.length == row * COLUMNS) {
            table = Arrays.copyOf(table, 2 * table.length);
        }
        int[] cells = {start.start(), OPEN, start.line(), start.column(), index, OPEN};
        System.arraycopy(cells, 0, table, row * COLUMNS, COLUMNS);
        keys.add(key);
        return row;
    }
}
