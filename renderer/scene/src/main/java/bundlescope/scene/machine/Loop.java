package bundlescope.scene.machine;

import bundlescope.scene.SceneLimit;
import bundlescope.scene.json.Pointer;

/// A `repeat` block, among steps or in a list.
///
/// @param slot where its variable lives
/// @param steady whether the count stays the same throughout a frame
public record Loop(Pointer at, Num count, int slot, Instruction body, boolean steady) implements Instruction {
    @Override
    public void execute(Machine machine) {
        int turns = turns(machine);
        machine.enterLoop(at, turns, body instanceof StepList);
        double[] numbers = machine.numbers;
        for (int turn = 0; turn < turns; turn++) {
            machine.stopIfCancelled();
            numbers[slot] = turn;
            body.execute(machine);
        }
    }

    @Override
    public double leastSteps(Machine machine) {
        int turns = steady ? turns(machine) : 0;
        double least = turns == 0 ? 0 : turns * (1 + body.leastSteps(machine));
        if (least > (double) SceneLimit.STEPS.value()) {
            throw SceneLimit.STEPS.passedAt(at);
        }
        return least;
    }

    private int turns(Machine machine) {
        return Math.max(0, (int) count.get(machine));
    }
}
