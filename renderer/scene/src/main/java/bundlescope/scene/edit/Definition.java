package bundlescope.scene.edit;

import bundlescope.scene.Step;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// A step that gives an id an object, with the calls that are then made on that object.
public final class Definition {
    /// The encoders whose commands belong together: passes and bundles, but not the command encoder around passes.
    private static final Set<ObjectType> RECORDERS = EnumSet.of(
            ObjectType.RENDER_PASS_ENCODER, ObjectType.COMPUTE_PASS_ENCODER, ObjectType.RENDER_BUNDLE_ENCODER);

    private final String id;
    private final ObjectType type;
    private final Step.Call step;
    private final boolean active;
    private final @Nullable Definition receiver;
    private final List<Step.Call> calls = new ArrayList<>();
    private Step.@Nullable Call end;

    Definition(String id, ObjectType type, Step.Call step, boolean active, @Nullable Definition receiver) {
        this.id = id;
        this.type = type;
        this.step = step;
        this.active = active;
        this.receiver = receiver;
    }

    /// Whether a call of that name closes an encoder.
    public static boolean closes(String method) {
        return method.equals("end") || method.equals("finish");
    }

    /// Whether objects of the type take commands until they are ended or finished.
    public static boolean isEncoder(ObjectType type) {
        return type == ObjectType.COMMAND_ENCODER || RECORDERS.contains(type);
    }

    /// The id as it is written, with any index.
    public String id() {
        return id;
    }

    public ObjectType type() {
        return type;
    }

    public Step.Call step() {
        return step;
    }

    public Pointer at() {
        return step.at();
    }

    /// False if the step, or a block around it, is switched off.
    public boolean active() {
        return active;
    }

    /// The object that made this one, unless that is `device` or `context`.
    public Optional<Definition> receiver() {
        return Optional.ofNullable(receiver);
    }

    /// The calls on this object, in order; those that are off too.
    public List<Step.Call> calls() {
        return Collections.unmodifiableList(calls);
    }

    /// An encoder's first `end` or `finish`.
    public Optional<Step.Call> end() {
        return Optional.ofNullable(end);
    }

    public boolean isPassOrBundle() {
        return RECORDERS.contains(type);
    }

    /// The end of a pass or bundle, if it is in the same list, so that the steps between can be handled as one.
    public Optional<Pointer> groupEnd() {
        return end().map(Step::at)
                .filter(last -> isPassOrBundle() && last.parent().equals(at().parent()));
    }

    /// Whether this is an encoder that has begun and not ended at that place.
    public boolean isOpenAt(Pointer place) {
        return isEncoder(type)
                && Places.isBefore(at(), place)
                && (end == null ? place.startsWith(at().parent()) : !Places.isBefore(end.at(), place));
    }

    void add(Step.Call call, String method) {
        calls.add(call);
        if (end == null && closes(method)) {
            end = call;
        }
    }
}
