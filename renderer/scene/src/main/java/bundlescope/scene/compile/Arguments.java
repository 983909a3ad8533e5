package bundlescope.scene.compile;

import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.ElementType;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.catalogue.Overload;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.machine.Instruction;
import bundlescope.scene.machine.Num;
import bundlescope.scene.machine.Ref;
import bundlescope.scene.machine.SceneRule;
import bundlescope.scene.machine.Value;
import bundlescope.scene.machine.Whole;
import bundlescope.webgpu.GpuDevice;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/// The arguments of one call, which its binding compiles by name into the form that it wants them in.
record Arguments(
        Step.Call call, Overload overload, @Nullable Ref target, ValueCompiler values, DataCompiler dataCompiler) {
    /// The same arguments as the method of that receiver declares them.
    Arguments on(ObjectType receiver) {
        Overload other = Catalogue.method(receiver, call.method()).orElseThrow().overloadFor(call.json());
        return new Arguments(call, other, target, values, dataCompiler);
    }

    /// Whether the step's overload has this argument.
    boolean takes(String name) {
        return overload.field(name).isPresent();
    }

    /// Whether the step writes this argument.
    boolean gives(String name) {
        return call.json().has(name);
    }

    /// An argument of any type. The catalogue decides what it is, so the caller's type is taken on trust.
    @SuppressWarnings("unchecked")
    <T extends @Nullable Object> Value<T> value(String name) {
        return (Value<T>) values.field(field(name), call.json(), call.at());
    }

    /// The instruction for a method that makes an object from the descriptor whose members the step carries.
    @SuppressWarnings("unchecked")
    <R, D> Instruction making(Value<R> receiver, BiFunction<R, D, Object> method) {
        Value<D> descriptor =
                (Value<D>) values.dictionary(call.json(), Objects.requireNonNull(overload.descriptor()), call.at());
        return assigning(machine -> method.apply(receiver.get(machine), descriptor.get(machine)));
    }

    /// A whole number; `GpuDevice.UNSET` for a size that is left out.
    Whole whole(String name) {
        Field field = field(name);
        if (!field.required() && field.valueIn(call.json()) == null) {
            return Whole.constant(GpuDevice.UNSET);
        }
        return ValueCompiler.whole(number(name), (ValueType.Scalar) field.type(), at(name));
    }

    /// A `float` or a `double`.
    Num finite(String name) {
        return ValueCompiler.finite(
                number(name), (ValueType.Numeric) field(name).type(), at(name));
    }

    Num number(String name) {
        Field field = field(name);
        Json value = field.valueIn(call.json());
        return value != null
                ? values.number(value, (ValueType.Scalar) field.type(), at(name))
                : ValueCompiler.numberOf(ValueCompiler.missing(field, call.json(), call.at()));
    }

    Bytes data(String name) {
        Json value = call.json().get(name);
        return value != null
                ? dataCompiler.data(value, at(name))
                : new Bytes(ElementType.U8, ValueCompiler.missing(field(name), call.json(), call.at()));
    }

    /// A list of u32, as a new array each time unless it is constant.
    Value<int[]> words(String name) {
        List<Step> entries = Step.listOf(call.json().get(name), at(name));
        if (!(field(name).valueIn(call.json()) instanceof JsonArray)
                || entries.stream().anyMatch(Step.Block.class::isInstance)) {
            Value<List<Long>> list = value(name);
            return machine ->
                    list.get(machine).stream().mapToInt(Long::intValue).toArray();
        }
        Whole[] items = new Whole[entries.size()];
        for (int i = 0; i < items.length; i++) {
            Step entry = entries.get(i);
            items[i] = ValueCompiler.whole(
                    values.number(entry.json(), ValueType.Numeric.U32, entry.at()), ValueType.Numeric.U32, entry.at());
        }
        return Whole.words(items);
    }

    /// Data that must be a `Uint32Array`.
    Value<int[]> wordArray(String name) {
        Bytes data = data(name);
        if (data.type() != ElementType.U32 && gives(name)) {
            return ValueCompiler.failing(
                    SceneRule.WRONG_VALUE, new Messages.Argument(at(name)), "{\"u32\": [...]}", "data of another type");
        }
        return data.content() instanceof Value.Constant<MemorySegment>(MemorySegment bytes)
                ? new Value.Constant<>(bytes.toArray(ValueLayout.JAVA_INT_UNALIGNED))
                : machine -> data.get(machine).toArray(ValueLayout.JAVA_INT_UNALIGNED);
    }

    /// The instruction that makes an object, and gives it to the step's id if it has one.
    Instruction assigning(Value<Object> maker) {
        Ref id = target;
        return id == null ? maker::get : machine -> id.set(machine, maker.get(machine));
    }

    private Field field(String name) {
        return overload.field(name).orElseThrow();
    }

    private Pointer at(String name) {
        return call.at().child(name);
    }
}
