package bundlescope.scene.machine;

import bundlescope.scene.expression.Expression;
import org.jspecify.annotations.Nullable;

/// An `if` block, among steps or in a list.
///
/// @param steady whether the test stays the same throughout a frame
public record Branch(Num test, Instruction then, @Nullable Instruction otherwise, boolean steady)
        implements Instruction {
    @Override
    public void execute(Machine machine) {
        if (taken(machine) instanceof Instruction body) {
            body.execute(machine);
        }
    }

    @Override
    public double leastSteps(Machine machine) {
        return steady && taken(machine) instanceof Instruction body ? body.leastSteps(machine) : 0;
    }

    private @Nullable Instruction taken(Machine machine) {
        return Expression.isTruthy(test.get(machine)) ? then : otherwise;
    }
}
