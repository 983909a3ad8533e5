package bundlescope.ui.workspace;

import bundlescope.debugger.engine.DeviceStatus;
import bundlescope.debugger.engine.Engine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/// Everything that the panes of one window share.
public final class Workspace {
    private final Engine engine;
    private final Settings settings;
    private final List<SampleScene> samples;
    private final Selection selection = new Selection();
    private final Document document = new Document(selection);
    private final Notices notices = new Notices();
    private final Marks marks = new Marks();
    private final Jobs jobs;
    private final Playback playback;
    private final ReadOnlyObjectWrapper<@Nullable DeviceStatus> device = new ReadOnlyObjectWrapper<>();
    private final Map<Class<?>, Object> shared = new HashMap<>();
    private final Deque<Runnable> closers = new ArrayDeque<>();

    public Workspace(Engine engine, Settings settings, List<SampleScene> samples) {
        this.engine = engine;
        this.settings = settings;
        this.samples = samples;
        jobs = new Jobs(engine, notices);
        playback = new Playback(engine, document, marks, jobs);
        onClose(playback::close);
        var _ = engine.device().thenAcceptAsync(device::set, Platform::runLater);
    }

    public Document document() {
        return document;
    }

    public Selection selection() {
        return selection;
    }

    public Playback playback() {
        return playback;
    }

    public Marks marks() {
        return marks;
    }

    public Notices notices() {
        return notices;
    }

    public Jobs jobs() {
        return jobs;
    }

    /// The thread that owns the device. [#jobs()] is the usual way to it.
    public Engine engine() {
        return engine;
    }

    public Settings settings() {
        return settings;
    }

    public List<SampleScene> samples() {
        return samples;
    }

    public Optional<SampleScene> sample(String name) {
        return samples.stream().filter(sample -> sample.name().equals(name)).findFirst();
    }

    /// Null until the engine has opened the device.
    public ReadOnlyObjectProperty<@Nullable DeviceStatus> deviceProperty() {
        return device.getReadOnlyProperty();
    }

    /// The workspace's one view model of a class that several features use, made on first use.
    public <T> T shared(Class<T> type, Function<Workspace, T> make) {
        Object model = shared.get(type);
        if (model == null) {
            model = Objects.requireNonNull(make.apply(this));
            shared.put(type, model);
        }
        return type.cast(model);
    }

    /// Runs when the window closes, before the engine does. Stop timers and threads here.
    public void onClose(Runnable closer) {
        closers.push(closer);
    }

    public void close() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
        List.copyOf(jobs.running()).forEach(job -> job.request().cancel());
    }
}
