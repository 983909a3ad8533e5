package bundlescope.scene.run;

import bundlescope.scene.compile.Program;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.machine.Machine;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/// Maps the origins that a run gives its device back to steps.
///
/// An origin below the number of steps is a step's own number, which is all that an unobserved frame gives. Each
/// observed call takes the next one above, and is logged as its frame, its step and its loop variables.
final class Origins {
    private static final int FIRST_CAPACITY = 256;

    private final Program program;
    private int[] starts = new int[FIRST_CAPACITY];
    private int[] log = new int[FIRST_CAPACITY];
    private int calls;
    private int logged;

    Origins(Program program) {
        this.program = program;
    }

    int next(int frame, int step, Machine machine) {
        int depth = program.sites().get(step).loops().size();
        if (calls == starts.length) {
            starts = Arrays.copyOf(starts, 2 * calls);
        }
        if (logged + 2 + depth > log.length) {
            log = Arrays.copyOf(log, 2 * log.length);
        }
        starts[calls] = logged;
        log[logged++] = step;
        log[logged++] = frame;
        for (int loop = 0; loop < depth; loop++) {
            log[logged++] = (int) machine.number(program.layout().loopSlot(loop));
        }
        return program.sites().size() + calls++;
    }

    /// The step of an origin; the root for one that no step had, as that of the device itself.
    Pointer pointerOf(int origin) {
        int step = isObserved(origin) ? log[startOf(origin)] : origin;
        return step >= 0 && step < program.sites().size()
                ? program.sites().get(step).step().at()
                : Pointer.ROOT;
    }

    Optional<Address> addressOf(int origin) {
        if (!isObserved(origin)) {
            return Optional.empty();
        }
        int start = startOf(origin);
        Program.Site site = program.sites().get(log[start]);
        List<Integer> turns = Arrays.stream(
                        log, start + 2, start + 2 + site.loops().size())
                .boxed()
                .toList();
        return Optional.of(new Address(log[start + 1], site.step().at(), turns));
    }

    private boolean isObserved(int origin) {
        return origin >= program.sites().size() && origin - program.sites().size() < calls;
    }

    private int startOf(int origin) {
        return starts[origin - program.sites().size()];
    }
}
