package bundlescope.wgsl.tree;

import java.util.Collection;

/// The earliest time at which an expression can be evaluated.
public enum Phase {
    CONST,
    OVERRIDE,
    RUNTIME;

    /// The phase of an operation on these operands, if it can be evaluated early at all.
    public static Phase of(Collection<Expr> operands) {
        Phase phase = CONST;
        for (Expr operand : operands) {
            phase = phase.later(operand.phase());
        }
        return phase;
    }

    public Phase later(Phase other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
