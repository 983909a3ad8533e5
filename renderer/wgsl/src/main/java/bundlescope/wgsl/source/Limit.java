package bundlescope.wgsl.source;

/// The bounds that keep time, stack and heap in check on any input. None is below what the specification asks for.
public enum Limit {
    SOURCE_LENGTH(2 << 20, "characters in a shader"),
    BRACKET_DEPTH(128, "levels of brackets and unary operators in an expression"),
    EXPRESSION_DEPTH(512, "levels of operators in an expression"),
    STATEMENT_DEPTH(127, "levels of nested statements and 'else if' clauses"),
    TYPE_DEPTH(255, "levels of nesting in a type"),
    TYPE_BYTES(0xffff_ffffL, "bytes in a type or up to the end of a buffer view"),
    VALUE_SCALARS(1 << 20, "scalars in a value, or in a function or private variable"),
    ARRAY_ELEMENTS(65_535, "elements in an array outside the storage address space"),
    CONSTRUCTOR_ARGUMENTS(32_767, "arguments of an array constructor"),
    MEMBERS(16_383, "members in a structure"),
    PARAMETERS(255, "parameters of a function"),
    CASE_SELECTORS(16_383, "case selectors in a switch statement"),
    INVOCATIONS(0xffff_ffffL, "invocations in a workgroup"),
    WORK(10_000_000, "steps of constant evaluation and analysis for a shader");

    private final long maximum;
    private final String counted;

    Limit(long maximum, String counted) {
        this.maximum = maximum;
        this.counted = counted;
    }

    public long maximum() {
        return maximum;
    }

    /// Throws if `amount` is past this limit.
    public void check(long amount, Span span) {
        if (amount > maximum) {
            throw new CompileError(span, this);
        }
    }

    String describe() {
        return "at most " + maximum + " " + counted;
    }
}
