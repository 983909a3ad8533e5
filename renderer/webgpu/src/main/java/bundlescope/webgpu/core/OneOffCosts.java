package bundlescope.webgpu.core;

import java.util.function.Supplier;

/// Running totals of the work that a program should do once, not in every frame.
public final class OneOffCosts {
    private long bundlesRecorded;
    private long recordingNanos;
    private long pipelinesCompiled;
    private long compilingNanos;
    private int openRecordings;
    private long recordingStart;

    public long bundlesRecorded() {
        return bundlesRecorded;
    }

    /// The time during which a bundle encoder was open and then finished, less that of compiling.
    public long recordingNanos() {
        return recordingNanos;
    }

    public long pipelinesCompiled() {
        return pipelinesCompiled;
    }

    /// The time spent on shader modules and pipelines.
    public long compilingNanos() {
        return compilingNanos;
    }

    public void beginRecording() {
        if (openRecordings++ == 0) {
            recordingStart = nanosBesideCompiling();
        }
    }

    public void endRecording() {
        bundlesRecorded++;
        if (openRecordings > 0) {
            openRecordings--;
            long now = nanosBesideCompiling();
            recordingNanos += now - recordingStart;
            recordingStart = now;
        }
    }

    /// A submit ends the count for an encoder that was left open, which would else be charged with whole frames.
    public void interruptRecording() {
        openRecordings = 0;
    }

    public <T> T compiling(Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        compilingNanos += System.nanoTime() - start;
        return result;
    }

    public void countPipeline() {
        pipelinesCompiled++;
    }

    private long nanosBesideCompiling() {
        return System.nanoTime() - compilingNanos;
    }
}
