package bundlescope.debugger.export;

import java.util.List;

/// A JavaScript expression that is written on one line if it fits, and else with a line for each item.
sealed interface Code {
    int COLUMNS = 110;
    String INDENT = "  ";

    /// Its length on one line.
    int width();

    /// @param indent that of the line on which it starts
    void print(StringBuilder out, String indent);

    record Atom(String text) implements Code {
        @Override
        public int width() {
            return text.contains("\n") ? COLUMNS : text.length();
        }

        @Override
        public void print(StringBuilder out, String indent) {
            out.append(text);
        }
    }

    /// Items between brackets, with commas.
    record Group(String open, List<Code> items, String close, int width) implements Code {
        /// Lists of items no wider than this, such as numbers, fill their lines.
        private static final int NARROW = 14;

        @Override
        public void print(StringBuilder out, String indent) {
            boolean onlyArgument = items.size() == 1 && open.endsWith("(");
            if (onlyArgument || items.isEmpty() || column(out) + width <= COLUMNS) {
                printFlat(out, indent);
            } else {
                printSpread(out, indent);
            }
        }

        private void printFlat(StringBuilder out, String indent) {
            String padding = open.endsWith("{") && !items.isEmpty() ? " " : "";
            out.append(open).append(padding);
            for (int i = 0; i < items.size(); i++) {
                items.get(i).print(out.append(i > 0 ? ", " : ""), indent);
            }
            out.append(padding).append(close);
        }

        private void printSpread(StringBuilder out, String indent) {
            boolean fill = open.endsWith("[") && items.stream().allMatch(item -> item.width() <= NARROW);
            String inner = indent + INDENT;
            out.append(open);
            for (int i = 0; i < items.size(); i++) {
                boolean sameLine = fill && i > 0 && column(out) + NARROW < COLUMNS;
                items.get(i).print(out.append(sameLine ? " " : "\n" + inner), inner);
                out.append(',');
            }
            out.append('\n').append(indent).append(close);
        }

        private static int column(StringBuilder out) {
            return out.length() - out.lastIndexOf("\n") - 1;
        }
    }

    /// Parts side by side.
    record Row(List<Code> parts) implements Code {
        @Override
        public int width() {
            return parts.stream().mapToInt(Code::width).sum();
        }

        @Override
        public void print(StringBuilder out, String indent) {
            parts.forEach(part -> part.print(out, indent));
        }
    }

    static Code of(String text) {
        return new Atom(text);
    }

    static Code group(String open, List<Code> items, String close) {
        long width = open.length()
                + close.length()
                + items.stream().mapToLong(item -> item.width() + 2L).sum();
        return new Group(open, items, close, (int) Math.min(width, COLUMNS));
    }

    static Code call(String function, Code... arguments) {
        return group(function + "(", List.of(arguments), ")");
    }

    static Code row(Code... parts) {
        return new Row(List.of(parts));
    }

    default Code after(String prefix) {
        return row(of(prefix), this);
    }
}
