package bundlescope.scene.run;

import bundlescope.scene.Id;
import bundlescope.scene.SceneException;
import bundlescope.scene.SceneLimit;
import bundlescope.scene.compile.Program;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.machine.Canvas;
import bundlescope.scene.machine.Instruction;
import bundlescope.scene.machine.Layout;
import bundlescope.scene.machine.Machine;
import bundlescope.scene.machine.Ref;
import bundlescope.webgpu.GpuDevice;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.AdapterInfo;
import bundlescope.webgpu.backend.DeviceLostException;
import bundlescope.webgpu.backend.Timings;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.Mode;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// One run of a program, on a WebGPU device of its own: setup once, and then a frame at a time.
///
/// ```java
/// try (Run run = Run.open(Program.compile(scene), adapter, Mode.NATIVE)) {
///     FrameReport setup = run.setup();
///     FrameReport first = run.frame();
///     Optional<Picture> picture = run.picture();
/// }
/// ```
///
/// One thread drives a run; only [#cancel] may come from another. A mistake in a call is in the frame's report.
/// Past a limit, or with its device lost, a run throws a [SceneException], and can then only be closed.
public final class Run implements AutoCloseable {
    /// The origin of what the run does by itself, outside any step.
    public static final int NO_STEP = -1;

    private final Program program;
    private final GpuDevice device;
    private final boolean draws;
    private final Origins origins;
    private final FrameLog log;
    private final Machine machine;
    private final Map<String, Integer> failedAssignments = new HashMap<>();
    private @Nullable StepObserver observer;
    private @Nullable Invocation invocation;
    private Map<String, Double> names = Map.of();
    private boolean keepsCanvas;
    private int nextFrame = -1;

    private Run(Program program, GpuDevice device, boolean draws) {
        this.program = program;
        this.device = device;
        this.draws = draws;
        origins = new Origins(program);
        log = new FrameLog(origins);
        machine = new Machine(program.layout(), device, program.scene().canvas(), new MachineHost());
        device.onError(this::raised);
        program.scene().params().forEach(param -> setParam(param.name(), param.value()));
    }

    /// Makes the device that the scene asks for. No step has run yet.
    ///
    /// @throws SceneException if the adapter lacks a feature or a limit that the scene needs
    public static Run open(Program program, Adapter adapter, Mode mode) {
        GpuDevice device = Devices.request(program.scene().device(), adapter, mode);
        return new Run(program, device, adapter.info().kind() != AdapterInfo.Kind.NONE);
    }

    /// Tells `observer` of every call from the next frame on; null stops that. Each observed call keeps about 16 bytes.
    public Run observe(@Nullable StepObserver observer) {
        this.observer = observer;
        return this;
    }

    /// Keeps the canvas texture from frame to frame, as timing does, where it is else destroyed when a frame starts.
    public Run keepCanvas() {
        keepsCanvas = true;
        return this;
    }

    /// Gives a param another value from the next frame on. [Program#setupUses] says whether that is enough.
    public void setParam(String name, double value) {
        int index = program.layout().params().indexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException("The scene has no param " + name);
        }
        machine.setNumber(Layout.FIRST_PARAM + index, value);
        names = Map.of();
    }

    /// Runs setup, which comes first.
    ///
    /// @throws CancellationException if the run is cancelled
    public FrameReport setup() {
        if (nextFrame != -1) {
            throw new IllegalStateException("Setup has run");
        }
        return guarded(() -> execute(program.setup()));
    }

    /// Runs the next frame. It returns when its last step does, which may be before the GPU is done.
    ///
    /// @throws CancellationException if the run is cancelled
    public FrameReport frame() {
        if (nextFrame < 0) {
            throw new IllegalStateException("Setup has not run");
        }
        return guarded(() -> execute(program.frame()));
    }

    /// The number of the frame that runs next: -1 before setup.
    public int nextFrame() {
        return nextFrame;
    }

    /// Waits until the GPU has done all that was submitted.
    public void waitIdle() {
        guarded(() -> {
            device.backend().waitIdle();
            return this;
        });
    }

    /// The canvas as it is now, after waiting for the GPU. Empty if this frame did not ask for the canvas texture,
    /// or if the adapter draws nothing.
    public Optional<Picture> picture() {
        return picture(null);
    }

    /// As [#picture()], but overwrites the pixels of `spare`, a picture that is no longer needed, if its size fits.
    public Optional<Picture> picture(@Nullable Picture spare) {
        boolean opaque = !program.scene().canvas().premultiplied();
        return guarded(() -> canvasTexture()
                .filter(_ -> draws)
                .flatMap(texture -> CanvasReader.read(device, texture, opaque, spare)));
    }

    /// Makes the run stop at its next step with a `CancellationException`. Any thread may call this.
    public void cancel() {
        machine.cancel();
    }

    /// Also stops the run once `condition` holds, which is asked before every step.
    public Run cancelWhen(BooleanSupplier condition) {
        machine.cancelWhen(condition);
        return this;
    }

    /// Makes frame 0 the next, on the objects as they are now.
    public void rewind() {
        nextFrame = Math.min(nextFrame, 0);
    }

    public Program program() {
        return program;
    }

    public Mode mode() {
        return device.mode();
    }

    public GpuDevice device() {
        return device;
    }

    /// The canvas texture, if the present frame has asked for it.
    public Optional<GpuTexture> canvasTexture() {
        return Optional.ofNullable(machine.canvas().texture());
    }

    /// The present value of `frame`, `time`, `width`, `height` and each param.
    public Map<String, Double> names() {
        if (names.isEmpty()) {
            Map<String, Double> values = new LinkedHashMap<>();
            Expression.VARIABLES.forEach(name -> values.put(name, machine.number(Layout.variableSlot(name))));
            List<String> params = program.layout().params();
            for (int i = 0; i < params.size(); i++) {
                values.put(params.get(i), machine.number(Layout.FIRST_PARAM + i));
            }
            names = Collections.unmodifiableMap(values);
        }
        return names;
    }

    /// The `webgpu` object that an id such as `depth` or `sprite[3]` names now.
    public Optional<Object> object(String id) {
        return Id.tryParse(id).flatMap(this::object);
    }

    private Optional<Object> object(Id id) {
        Expression index = id.index();
        if (index != null) {
            OptionalDouble place = index.valueWith(names());
            return Optional.ofNullable(place.isPresent() ? machine.object(id.name(), (int) place.getAsDouble()) : null);
        }
        return Optional.ofNullable(machine.object(id.name()));
    }

    /// Every id that names an object now, an indexed one as `sprite[3]`.
    public Map<String, Object> objects() {
        return machine.allObjects();
    }

    /// The step of an origin that the device kept; the root for [#NO_STEP].
    public Pointer pointerOf(int origin) {
        return origins.pointerOf(origin);
    }

    /// The frame, step and loop turns of an origin, if its call was observed.
    public Optional<Address> addressOf(int origin) {
        return origins.addressOf(origin);
    }

    /// Frees the device and all that it holds.
    @Override
    public void close() {
        device.close();
    }

    private FrameReport execute(Instruction steps) {
        int frame = nextFrame++;
        machine.setOrigin(NO_STEP);
        if (!keepsCanvas) {
            machine.canvas().expire();
        }
        machine.startFrame(frame);
        names = Map.of();
        if (observer != null) {
            observer.frameStarting(this, frame);
        }
        Timings before = device.backend().timings();
        long recordingBefore = device.costs().recordingNanos();
        long canvasBefore = machine.canvas().makingNanos();
        long start = System.nanoTime();
        machine.run(steps, observer != null);
        long elapsed = System.nanoTime() - start - (machine.canvas().makingNanos() - canvasBefore);
        Timings spent = device.backend().timings().minus(before);
        long uncounted = mode() == Mode.DIRECT ? device.costs().recordingNanos() - recordingBefore : 0;
        long stepNanos = Math.max(0, elapsed - uncounted - spent.recordNanos() - spent.submitNanos());
        machine.setOrigin(NO_STEP);
        names = Map.of();
        FrameReport report = log.close(frame, new FrameTimes(stepNanos, spent.recordNanos(), spent.submitNanos()));
        if (observer != null) {
            observer.frameEnded(this, report);
        }
        return report;
    }

    /// Turns whatever ends a run into a [SceneException] that names the step.
    private <T> T guarded(Supplier<T> work) {
        try {
            return work.get();
        } catch (DeviceLostException lost) {
            throw failure(String.valueOf(lost.getMessage()));
        } catch (OutOfMemoryError _) {
            machine.dropObjects();
            throw failure(SceneLimit.heapRefusal());
        } catch (SceneException refusal) {
            throw refusal.at().isRoot() ? failure(refusal.reason()) : refusal;
        }
    }

    private SceneException failure(String reason) {
        return new SceneException(SceneException.Kind.FAILED, reason, origins.pointerOf(machine.origin()));
    }

    private void raised(Diagnostic error) {
        log.error(nextFrame - 1, error);
        if (invocation != null) {
            invocation.raised(error);
        }
    }

    private final class MachineHost implements Machine.Host {
        @Override
        public void threw(int step, Diagnostic error) {
            raised(error);
            Ref target = program.sites().get(step).target();
            if (target != null) {
                failedAssignments.put(target.variable(), error.cause());
            }
        }

        @Override
        public void read(byte[] bytes) {
            log.read(nextFrame - 1, machine.origin(), bytes);
        }

        @Override
        public @Nullable Integer causeOfMissing(String variable) {
            return failedAssignments.get(variable);
        }

        @Override
        public void observe(Instruction call, int step) {
            StepObserver watcher = Objects.requireNonNullElse(observer, StepObserver.NONE);
            Program.Site site = program.sites().get(step);
            int origin = origins.next(nextFrame - 1, step, machine);
            machine.setOrigin(origin);
            Object receiver = site.receiver() == null ? null : site.receiver().find(machine);
            Object named = site.target() == null ? null : site.target().find(machine);
            Invocation current = new Invocation(Run.this, site, origin, names(), receiver, named);
            watcher.before(current);
            invocation = current;
            boolean returned = machine.attempt(call, step);
            invocation = null;
            if (returned && site.target() != null) {
                current.returned(site.target().find(machine));
            }
            if (receiver instanceof Canvas) {
                names = Map.of();
            }
            watcher.after(current);
        }
    }
}
