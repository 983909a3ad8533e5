package bundlescope.debugger.engine;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;

/// Work that waits for the engine or runs on it.
///
/// @param result completed on the engine's thread; cancelled if the request is replaced or cancelled
public record Request<T>(CompletableFuture<T> result, Progress progress) {
    public Request() {
        this(new CompletableFuture<>(), new Progress());
    }

    /// Drops the request if it still waits, and asks it to stop if it runs.
    public void cancel() {
        progress.cancel();
        result.cancel(false);
    }

    /// Does the work on this thread, unless it was cancelled, and completes the result with whatever comes of it.
    public void fulfil(Callable<T> work) {
        if (result.isDone()) {
            return;
        }
        try {
            result.complete(work.call());
        } catch (Exception | Error failure) {
            result.completeExceptionally(failure);
        }
    }
}
