package bundlescope.scene.run;

/// Watches a run call by call, on the run's own thread. A run without one pays nothing for this.
public interface StepObserver {
    StepObserver NONE = new StepObserver() {};

    /// Setup (frame -1) or a frame is about to run its first step.
    default void frameStarting(Run run, int frame) {}

    /// A call is about to run; its origin is already set on the device.
    default void before(Invocation call) {}

    /// The call has returned or thrown.
    default void after(Invocation call) {}

    default void frameEnded(Run run, FrameReport report) {}
}
