package bundlescope.scene.machine;

import java.util.List;
import java.util.stream.Stream;

/// The steps of `setup`, of `frame` or of a block. A step that throws is reported, and the next one runs.
public final class StepList implements Instruction {
    private final Instruction[] steps;
    private final int[] numbers;
    private final List<Instruction> blocks;

    /// @param numbers each step's number in its program
    public StepList(Instruction[] steps, int[] numbers) {
        this.steps = steps;
        this.numbers = numbers;
        this.blocks = Stream.of(steps).filter(StepList::isBlock).toList();
    }

    @Override
    public void execute(Machine machine) {
        machine.spendSteps(steps.length);
        if (machine.isObserved()) {
            executeObserved(machine);
            return;
        }

        for (int i = 0; i < steps.length; i++) {
            machine.setOrigin(numbers[i]);
            machine.attempt(steps[i], numbers[i]);
        }
    }

    private void executeObserved(Machine machine) {
        for (int i = 0; i < steps.length; i++) {
            if (isBlock(steps[i])) {
                steps[i].execute(machine);
            } else {
                machine.observe(steps[i], numbers[i]);
            }
        }
    }

    @Override
    public double leastSteps(Machine machine) {
        double least = steps.length;
        for (Instruction block : blocks) {
            least += block.leastSteps(machine);
        }
        return least;
    }

    private static boolean isBlock(Instruction step) {
        return step instanceof Loop || step instanceof Branch;
    }
}
