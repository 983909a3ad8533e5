package bundlescope.scene.json;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/// Where each value of a JSON text lies. It is made by a second reading, so trees carry no positions.
///
/// Of text that is broken, it knows the values that come before the fault.
public final class SourceMap {
    /// Numbers this far into a list are bulk data, and are located as the list is.
    private static final int LOCATED_NUMBERS = 64;

    private static final class Node {
        final Pointer at;
        final Span start;
        int end = Integer.MAX_VALUE;
        List<Node> children = List.of();

        Node(Pointer at, Span start) {
            this.at = at;
            this.start = start;
        }
    }

    private Node root = new Node(Pointer.ROOT, new Span(0, 0, 1, 1));
    private int length;

    private SourceMap(Supplier<JsonParser> source) {
        try (JsonParser parser = source.get()) {
            if (parser.nextToken() != null) {
                root = new Node(Pointer.ROOT, JsonReader.spanAt(parser.currentTokenLocation()));
                fill(root, parser);
            }
        } catch (JacksonException _) {
            // The fault is the reader's to report. Values that it leaves open end where the last whole one does.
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
        Node node = nearest(pointer);
        int start = node.start.start();
        return new Span(start, Math.max(start, Math.min(node.end, length)), node.start.line(), node.start.column());
    }

    /// The innermost value whose text includes `offset`, or ends at it.
    public Pointer pointerAt(int offset) {
        Node node = root;
        while (true) {
            Node inner = null;
            for (Node child : node.children) {
                if (child.start.start() <= offset && offset <= child.end) {
                    inner = child;
                }
            }
            if (inner == null) {
                return node.at;
            }
            node = inner;
        }
    }

    private Node nearest(Pointer pointer) {
        if (pointer.isRoot()) {
            return root;
        }
        Node parent = nearest(pointer.parent());
        int index = pointer.index();
        if (index >= 0
                && index < parent.children.size()
                && parent.children.get(index).at.equals(pointer)) {
            return parent.children.get(index);
        }
        return parent.children.stream()
                .filter(child -> child.at.equals(pointer))
                .findFirst()
                .orElse(parent);
    }

    private void fill(Node node, JsonParser parser) {
        if (parser.currentToken().isStructStart()) {
            node.children = new ArrayList<>();
            int index = 0;
            for (JsonToken token = parser.nextToken(); !token.isStructEnd(); token = parser.nextToken()) {
                Pointer at = node.at.child(index++);
                if (token == JsonToken.PROPERTY_NAME) {
                    at = node.at.child(parser.currentName());
                    parser.nextToken();
                } else if (token.isNumeric() && index > LOCATED_NUMBERS) {
                    continue;
                }
                Node child = new Node(at, JsonReader.spanAt(parser.currentTokenLocation()));
                node.children.add(child);
                fill(child, parser);
            }
        }
        parser.finishToken();
        node.end = JsonReader.spanAt(parser.currentLocation()).start();
        length = node.end;
    }
}
