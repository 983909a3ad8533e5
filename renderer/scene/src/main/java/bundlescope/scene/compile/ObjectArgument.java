package bundlescope.scene.compile;

import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.machine.Machine;
import bundlescope.scene.machine.Ref;
import bundlescope.scene.machine.SceneRule;
import bundlescope.scene.machine.Value;

/// An id where WebGPU wants an object of certain types.
final class ObjectArgument implements Value<Object> {
    private final Ref id;
    private final Class<?> usual;
    private final ValueType.Reference type;
    private final Pointer at;

    ObjectArgument(Ref id, ValueType.Reference type, Pointer at) {
        this.id = id;
        this.usual = JavaTypes.classOf(type.types().iterator().next());
        this.type = type;
        this.at = at;
    }

    @Override
    public Object get(Machine machine) {
        Object object = id.get(machine);
        if (object.getClass() != usual && !type.types().contains(JavaTypes.typeOf(object))) {
            throw SceneRule.WRONG_OBJECT.typeError(
                    new Messages.Argument(at),
                    type.describe(),
                    id.text(machine),
                    JavaTypes.typeOf(object).words());
        }
        return object;
    }
}
