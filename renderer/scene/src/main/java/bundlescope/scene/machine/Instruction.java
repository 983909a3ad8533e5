package bundlescope.scene.machine;

/// A compiled step, or a compiled item of a list, which adds its value to the list being made.
@FunctionalInterface
public interface Instruction {
    /// Runs it once.
    ///
    /// @throws Violation where JavaScript would throw before the call
    /// @throws GpuException where the call itself throws
    void execute(Machine machine);

    /// How many steps inside this one are sure to run in the coming frame.
    /// Asking first refuses a hopeless frame at once, and not after millions of calls.
    default double leastSteps(Machine machine) {
        return 0;
    }
}
