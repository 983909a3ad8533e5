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
        Instruction body = taken(machine);
        if (body != null) {
            body.execute(machine);
        }
    }

    @Override
    public double leastSteps(Machine machine) {
        Instruction body = steady ? taken(machine) : null;
        return body == null ? 0 : body.leastSteps(machine);
    }

    private @Nullable Instruction taken(Machine machine) {
        return Expression.isTruthy(test.get(machine)) ? then : otherwise;
    }
}
