package bundlescope.scene.machine;

import org.jspecify.annotations.Nullable;

/// A compiled expression.
///
/// Nearly all that a hot loop evaluates is a constant, a variable, or a variable times a constant. Those are one
/// multiplication here, with no virtual call: a constant is a multiple of the slot that always holds 1.
public final class Num {
    /// The general case.
    @FunctionalInterface
    public interface Formula {
        double get(Machine machine);
    }

    private final int slot;
    private final double factor;
    private final @Nullable Formula formula;

    private Num(int slot, double factor, @Nullable Formula formula) {
        this.slot = slot;
        this.factor = factor;
        this.formula = formula;
    }

    public static Num constant(double value) {
        return new Num(Layout.ONE, value, null);
    }

    public static Num multiple(int slot, double factor) {
        return new Num(slot, factor, null);
    }

    public static Num of(Formula formula) {
        return new Num(Layout.ONE, Double.NaN, formula);
    }

    public double get(Machine machine) {
        return formula == null ? machine.numbers[slot] * factor : formula.get(machine);
    }

    public boolean isConstant() {
        return formula == null && slot == Layout.ONE;
    }

    /// The value of one that [#isConstant].
    public double constantValue() {
        return factor;
    }

    /// The product, in the fast form where that rounds the same.
    public Num times(Num other) {
        if (formula == null && factor == 1 && other.isConstant()) {
            return multiple(slot, other.factor);
        }
        if (other.formula == null && other.factor == 1 && isConstant()) {
            return multiple(other.slot, factor);
        }
        return of(machine -> get(machine) * other.get(machine));
    }
}
