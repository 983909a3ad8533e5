package bundlescope.ui.editing;

import bundlescope.ui.workspace.Jobs;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/// Computes something from the document, where only the newest request matters.
///
/// Light work is done on the spot, so that the window is never a step behind a scene of ordinary size. Heavy work goes
/// to another thread, one piece at a time, and a result that a newer request has overtaken is dropped.
public final class Worker {
    private long newest;
    private boolean running;
    private @Nullable Runnable waiting;

    public <T> void compute(boolean heavy, Supplier<T> work, Consumer<T> done) {
        cancel();
        long ticket = newest;
        if (!heavy) {
            done.accept(work.get());
        } else if (running) {
            waiting = () -> start(ticket, work, done);
        } else {
            start(ticket, work, done);
        }
    }

    public void cancel() {
        newest++;
        waiting = null;
    }

    private <T> void start(long ticket, Supplier<T> work, Consumer<T> done) {
        running = true;
        var _ = CompletableFuture.supplyAsync(work)
                .whenComplete((result, failure) -> Platform.runLater(() -> {
                    running = false;
                    Runnable next = waiting;
                    waiting = null;
                    if (next != null) {
                        next.run();
                    }
                    if (failure != null) {
                        Jobs.reportBug(failure);
                    } else if (ticket == newest) {
                        done.accept(result);
                    }
                }));
    }
}
