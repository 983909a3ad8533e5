package bundlescope.scene.machine;

import bundlescope.scene.CanvasSettings;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneLimit;
import bundlescope.scene.Spelling;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.GpuDevice;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.diagnostic.GpuException;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The state of one run: the values of its names, its device, and what the present frame may still spend.
public final class Machine {
    /// What a machine tells the run that drives it.
    public interface Host {
        /// The step with that number threw.
        void threw(int step, Diagnostic error);

        /// The present step read these bytes.
        void read(byte[] bytes);

        /// The cause of the error that kept an earlier step from assigning this variable, if one did.
        @Nullable
        Integer causeOfMissing(String variable);

        /// Runs a call of an observed frame, through [#attempt].
        void observe(Instruction call, int step);
    }

    /// With more ids than this, a search for the one that was meant costs more than it is worth.
    private static final int SPELLING_CANDIDATES = 2_000;

    final double[] numbers;
    final @Nullable Object[] objects;
    final IdTable[] tables;

    private final Layout layout;
    private final GpuDevice device;
    private final Canvas canvas;
    private final Host host;
    private final ByteSink bytes = new ByteSink();
    private final Map<String, String> hints = new HashMap<>();
    private List<@Nullable Object> list = new ArrayList<>();

    private volatile boolean cancelled;
    private BooleanSupplier cancelCondition = () -> false;
    private boolean observed;
    private int origin;
    private long stepsLeft;
    private long bundledLeft;
    private long itemsLeft;
    private long readBytesLeft;
    private long tablePlaces;

    public Machine(Layout layout, GpuDevice device, CanvasSettings settings, Host host) {
        this.layout = layout;
        this.device = device;
        this.host = host;
        numbers = new double[layout.numberCount()];
        numbers[Layout.ONE] = 1;
        objects = new Object[layout.objectSlots().size()];
        tables = Stream.generate(IdTable::new).limit(layout.tableSlots().size()).toArray(IdTable[]::new);
        canvas = new Canvas(device, settings, numbers);
        Map.of("device", device, "queue", device.queue(), "context", canvas)
                .forEach((id, object) ->
                        objects[Objects.requireNonNull(layout.objectSlots().get(id))] = object);
    }

    /// Names the calls that follow, for the device and for what this machine reports.
    public void setOrigin(int origin) {
        this.origin = origin;
        device.setOrigin(origin);
    }

    public int origin() {
        return origin;
    }

    public Canvas canvas() {
        return canvas;
    }

    public double number(int slot) {
        return numbers[slot];
    }

    public void setNumber(int slot, double value) {
        numbers[slot] = value;
    }

    /// Sets `frame` and `time`; setup is frame -1.
    public void startFrame(int frame) {
        numbers[Layout.FRAME] = frame;
        numbers[Layout.TIME] = Scene.timeAt(frame);
    }

    /// Runs the steps of setup or of a frame.
    public void run(Instruction steps, boolean observe) {
        observed = observe;
        stepsLeft = SceneLimit.STEPS.value();
        bundledLeft = SceneLimit.BUNDLED_COMMANDS.value();
        itemsLeft = SceneLimit.LIST_ITEMS.value();
        readBytesLeft = SceneLimit.READ_SIZE.value();
        stopIfCancelled();
        if (steps.leastSteps(this) > (double) stepsLeft) {
            throw SceneLimit.STEPS.passedAt(Pointer.ROOT);
        }
        steps.execute(this);
    }

    /// Runs one step and returns true, or reports what it throws.
    public boolean attempt(Instruction step, int number) {
        stopIfCancelled();
        try {
            step.execute(this);
            return true;
        } catch (Violation thrown) {
            host.threw(number, thrown.at(origin));
        } catch (GpuException thrown) {
            host.threw(number, thrown.diagnostic());
        }
        return false;
    }

    /// Lets go of all that the ids hold, so that a run that has filled the heap can still be reported and closed.
    public void dropObjects() {
        Arrays.fill(objects, null);
        Arrays.fill(tables, null);
    }

    /// Makes the run stop at its next step or loop turn. Any thread may call this.
    public void cancel() {
        cancelled = true;
    }

    public void cancelWhen(BooleanSupplier condition) {
        cancelCondition = condition;
    }

    /// The object that a plain id names.
    public @Nullable Object object(String name) {
        Integer slot = layout.objectSlots().get(name);
        return slot != null ? objects[slot] : null;
    }

    /// The object that an indexed id names.
    public @Nullable Object object(String name, int index) {
        Integer slot = layout.tableSlots().get(name);
        return slot != null ? tables[slot].get(index) : null;
    }

    /// Every id that names an object, an indexed one as `name[3]`.
    public Map<String, Object> allObjects() {
        Map<String, Object> all = new LinkedHashMap<>();
        layout.objectSlots().forEach((name, slot) -> {
            Object object = objects[slot];
            if (object != null) {
                all.put(name, object);
            }
        });
        layout.tableSlots()
                .forEach((name, slot) ->
                        tables[slot].forEach((index, object) -> all.put(name + "[" + index + "]", object)));
        return all;
    }

    /// Where the items of data put their bytes.
    public ByteSink bytes() {
        return bytes;
    }

    /// Runs the items of a list, and returns what they [#emit].
    public List<@Nullable Object> collect(Instruction items) {
        List<@Nullable Object> outer = list;
        List<@Nullable Object> collected = new ArrayList<>();
        list = collected;
        try {
            items.execute(this);
        } finally {
            list = outer;
        }
        return collected;
    }

    public void emit(@Nullable Object item) {
        list.add(item);
    }

    /// Puts a copy of a mapped range into the report.
    public void read(MemorySegment range) {
        readBytesLeft -= range.byteSize();
        if (readBytesLeft < 0) {
            throw SceneLimit.READ_SIZE.passedAt(Pointer.ROOT);
        }
        host.read(range.toArray(ValueLayout.JAVA_BYTE));
    }

    /// Returns the bundles that a step is about to execute, having counted their commands. One step could else make
    /// the driver record billions, which nothing can interrupt.
    public List<GpuRenderBundle> admit(List<GpuRenderBundle> bundles) {
        for (int i = 0; i < bundles.size(); i++) {
            bundledLeft -= bundles.get(i).commandCount();
        }
        if (bundledLeft < 0) {
            throw SceneLimit.BUNDLED_COMMANDS.passedAt(Pointer.ROOT);
        }
        return bundles;
    }

    boolean isObserved() {
        return observed;
    }

    void observe(Instruction call, int step) {
        host.observe(call, step);
    }

    void stopIfCancelled() {
        if (cancelled || cancelCondition.getAsBoolean()) {
            throw new CancellationException("The run was cancelled");
        }
    }

    void spendSteps(int steps) {
        stepsLeft -= steps;
        if (stepsLeft < 0) {
            throw SceneLimit.STEPS.passedAt(Pointer.ROOT);
        }
    }

    void spendItems(int items) {
        itemsLeft -= items;
        if (itemsLeft < 0) {
            throw SceneLimit.LIST_ITEMS.passedAt(Pointer.ROOT);
        }
    }

    void enterLoop(Pointer at, int turns, boolean amongSteps) {
        if (amongSteps ? (stepsLeft -= turns) < 0 : (itemsLeft -= turns) < 0) {
            throw (amongSteps ? SceneLimit.STEPS : SceneLimit.LIST_ITEMS).passedAt(at);
        }
    }

    void store(IdTable table, int index, Object object, Pointer at) {
        if (Math.abs((long) index) > SceneLimit.ID_INDEX.value()) {
            throw SceneLimit.ID_INDEX.passedAt(at);
        }
        tablePlaces += table.set(index, object);
        if (tablePlaces > SceneLimit.INDEXED_IDS.value()) {
            throw SceneLimit.INDEXED_IDS.passedAt(at);
        }
    }

    Violation unbound(Ref id) {
        Integer cause = host.causeOfMissing(id.variable());
        if (cause != null) {
            return SceneRule.ID_WITHOUT_OBJECT
                    .typeError(id.text(this), ", because the step that makes it failed.")
                    .following(cause);
        }
        return SceneRule.ID_WITHOUT_OBJECT.typeError(
                id.text(this), hints.computeIfAbsent(id.variable(), this::hintFor));
    }

    private String hintFor(String variable) {
        Set<String> assigned = layout.assigned();
        if (assigned.contains(variable)) {
            return " yet.";
        }
        return SceneRule.ending(assigned.size() > SPELLING_CANDIDATES ? "" : Spelling.hint(variable, assigned));
    }
}
