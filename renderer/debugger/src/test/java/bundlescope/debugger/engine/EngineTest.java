package bundlescope.debugger.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.webgpu.backend.NullAdapter;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class EngineTest {
    private final Engine engine = new Engine(NullAdapter::new);

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void aTaggedRequestReplacesTheOneThatWaits() {
        var gate = new CompletableFuture<String>();
        var done = new CopyOnWriteArrayList<String>();
        engine.submit((_, _) -> gate.join());
        Request<Boolean> replaced = engine.submit("scrub", (_, _) -> done.add("first"));
        engine.submit((_, _) -> done.add("untagged"));
        Request<Boolean> last = engine.submit("scrub", (_, _) -> done.add("second"));
        gate.complete("open");

        last.result().join();

        assertThat(done).containsExactly("untagged", "second");
        assertThat(replaced.result()).isCancelled();
    }

    @Test
    void aFailureCostsOnlyItsOwnRequest() {
        Request<String> failing = engine.submit((_, _) -> {
            throw new StackOverflowError();
        });

        assertThatThrownBy(failing.result()::join).hasCauseInstanceOf(StackOverflowError.class);
        assertThat(engine.submit((_, _) -> 42).result().join()).isEqualTo(42);
    }

    @Test
    void closingStopsTheWorkThatRunsAndThenTheClosersRun() {
        var started = new CompletableFuture<Boolean>();
        var closed = new AtomicBoolean();
        engine.onClose(() -> closed.set(true));
        Request<Boolean> endless = engine.submit((_, progress) -> {
            started.complete(true);
            while (!progress.isCancelled()) {
                Thread.onSpinWait();
            }
            return true;
        });
        started.join();

        engine.close();

        assertThat(closed).isTrue();
        assertThat(endless.progress().isCancelled()).isTrue();
        assertThat(engine.submit((_, _) -> 1).result()).isCancelled();
    }

    @Test
    void withNoGpuItValidatesAndSaysWhy() {
        try (var without = new Engine(() -> {
            throw new IllegalStateException("no driver");
        })) {
            assertThat(without.device().join().trouble()).isEqualTo("no driver");
            assertThat(without.submit((adapter, _) -> adapter).result().join()).isInstanceOf(NullAdapter.class);
        }
    }
}
