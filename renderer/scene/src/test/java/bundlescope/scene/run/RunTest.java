package bundlescope.scene.run;

import static bundlescope.scene.TestScenes.BUFFER;
import static bundlescope.scene.TestScenes.RECORDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.scene.Scene;
import bundlescope.scene.SceneLimit;
import bundlescope.scene.Step;
import bundlescope.scene.TestScenes;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.compile.Program;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.DeviceLostException;
import bundlescope.webgpu.backend.ForwardingBackend;
import bundlescope.webgpu.backend.NullAdapter;
import bundlescope.webgpu.backend.ObservedAdapter;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunTest {
    private static Run open(Scene scene) {
        return Run.open(Program.compile(scene), new NullAdapter(), Mode.NATIVE);
    }

    private static long sizeOf(Run run, String id) {
        return ((GpuBuffer) run.object(id).orElseThrow()).size();
    }

    @Test
    void namesHaveTheirValuesInSetupAndInEachFrame() {
        String make =
                "{'call': 'device.createBuffer', 'id': 'b', 'size': '(frame + 1) * 1000 + time * 6000 + n + width', 'usage': 8}";
        try (Run run = open(
                TestScenes.of("'params': {'n': {'value': 1}}, 'canvas': {'width': 10}, 'setup': [%s], 'frame': [%s]"
                        .formatted(make, make)))) {
            run.setup();
            assertThat(sizeOf(run, "b")).isEqualTo(11);
            run.frame();
            run.setParam("n", 2);
            run.frame();
            assertThat(sizeOf(run, "b")).isEqualTo(2_112);
        }
    }

    @Test
    void idsAreVariablesAndIndicesAreCut() {
        try (Run run = open(TestScenes.setup(
                BUFFER,
                "{'repeat': 3.9, 'do': [{'call': 'device.createBuffer', 'id': 'b[i * 1.6 - 1.5]', 'size': 'i', 'usage': 8}]}",
                "{'call': 'device.createBuffer', 'id': 'b', 'size': -1, 'usage': 8}",
                "{'call': 'b.unmap', 'id': 'b'}"))) {
            run.setup();
            assertThat(run.objects()).containsOnlyKeys("context", "device", "queue", "b", "b[-1]", "b[0]", "b[1]");
            assertThat(List.of(sizeOf(run, "b"), sizeOf(run, "b[-1]"), sizeOf(run, "b[1]")))
                    .containsExactly(64L, 0L, 2L);
        }
    }

    @Test
    void theCanvasTextureIsDestroyedByAResizeAndByTheNextFrame() {
        try (Run run = open(TestScenes.of("""
                'frame': [{'call': 'context.getCurrentTexture', 'id': 'old'}, {'call': 'context.resize', 'width': 'width + 1.5', 'height': 3},
                          {'call': 'context.getCurrentTexture', 'id': 'now'}, {'call': 'context.getCurrentTexture', 'id': 'same'}]"""))) {
            run.setup();
            run.frame();
            GpuTexture now = (GpuTexture) run.object("now").orElseThrow();
            assertThat(((GpuTexture) run.object("old").orElseThrow()).isDestroyed())
                    .isTrue();
            assertThat(run.object("same")).containsSame(now);
            assertThat(now.size().width()).isEqualTo(257);
            assertThat(now.isDestroyed()).isFalse();
            run.frame();
            assertThat(now.isDestroyed()).isTrue();
        }
    }

    @Test
    void aLoopsErrorCountsOnceAndAMissingObjectHasTheCauseOfItsMaker() {
        List<RunError> errors = TestScenes.check(TestScenes.setup(
                        "{'call': 'device.createBuffer', 'id': 'b'}", "{'repeat': 5, 'do': [{'call': 'b.unmap'}]}"))
                .errors();
        assertThat(errors)
                .extracting(error -> error.at() + " " + error.cause() + " " + error.count())
                .containsExactly("/setup/0 /setup/0 1", "/setup/1/do/0 /setup/0 5");
        assertThat(errors.getLast().diagnostic().follows()).isTrue();
    }

    @Test
    void anObserverLearnsEachCallsAddressAndCanEvaluateItAgain() {
        List<Invocation> calls = new ArrayList<>();
        Scene scene = TestScenes.of("""
                'setup': [%s, {'repeat': 2, 'do': [{'repeat': 3, 'as': 'k', 'do': [{'call': 'r.draw', 'vertexCount': 'i * 10 + k + frame + 1'}]}]},
                          {'call': 'r.finish', 'id': 'bundle'}],
                'frame': [{'if': false, 'do': []}]""".formatted(RECORDER));
        try (Run run = open(scene).observe(new StepObserver() {
            @Override
            public void after(Invocation call) {
                calls.add(call);
            }
        })) {
            RunError error = run.setup().errors().getFirst();
            run.frame();
            Invocation draw = calls.get(6);
            assertThat(draw.address()).isEqualTo(new Address(-1, Pointer.parse("/setup/1/do/0/do/0"), List.of(1, 2)));
            assertThat(draw.receiver()).isSameAs(calls.getFirst().result());
            assertThat(draw.arguments().get("vertexCount")).isEqualTo(Json.of(12));
            assertThat(draw.argumentsNow().get("vertexCount")).isEqualTo(Json.of(13));
            assertThat(calls.getLast().errors()).containsExactly(error.diagnostic());
            assertThat(run.addressOf(error.diagnostic().cause()).orElseThrow().turns())
                    .containsExactly(0, 0);
        }
    }

    @Test
    void anotherThreadCanCancelIt() throws InterruptedException {
        CountDownLatch running = new CountDownLatch(1);
        try (Run run = open(TestScenes.of("'frame': [{'repeat': 1e6, 'do': []}]"))) {
            run.setup();
            Thread canceller = Thread.ofPlatform().start(() -> {
                run.cancel();
                running.countDown();
            });
            assertThatThrownBy(() -> {
                        while (running.getCount() > 0) {
                            run.frame();
                        }
                        run.frame();
                    })
                    .isInstanceOf(CancellationException.class);
            canceller.join();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'repeat': 1e300, 'do': []}                                                        | STEPS
            {'repeat': 1e4, 'do': [{'repeat': 1e4, 'do': [{'call': 'device.createSampler'}]}]} | STEPS
            {'repeat': 1e4, 'do': [{'repeat': 'i', 'as': 'k', 'do': []}]}                      | STEPS
            {'call': 'device.createSampler', 'id': 's[2e9]'}                                   | ID_INDEX
            {'call': 'queue.submit', 'commandBuffers': [{'repeat': 1e12, 'do': []}]}           | LIST_ITEMS
            """)
    void refusesWhatIsPastALimitByName(String step, SceneLimit limit) {
        Report report = TestScenes.check(TestScenes.setup(step));
        assertThat(report.status()).isEqualTo("failed");
        assertThat(report.trouble().reason()).isEqualTo(limit.refusal());
        assertThat(Step.enclosing(report.trouble().at())).isPresent();
    }

    @Test
    void aLostDeviceFailsTheRunAtItsStep() {
        Adapter adapter = new ObservedAdapter(new NullAdapter(), backend -> new ForwardingBackend(backend) {
            @Override
            public void waitIdle() {
                throw new DeviceLostException("the GPU did not finish in time");
            }
        });
        Report report =
                Check.in(Mode.NATIVE).run(TestScenes.setup(BUFFER, "{'call': 'queue.onSubmittedWorkDone'}"), adapter);
        assertThat(report.status()).isEqualTo("failed");
        assertThat(report.trouble()).hasMessage("at /setup/1: the GPU did not finish in time");
    }
}
