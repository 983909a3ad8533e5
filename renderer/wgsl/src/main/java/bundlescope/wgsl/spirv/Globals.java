package bundlescope.wgsl.spirv;

import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.reflect.Access;
import bundlescope.wgsl.spirv.binary.Decoration;
import bundlescope.wgsl.spirv.binary.ModuleBuilder;
import bundlescope.wgsl.spirv.emit.BufferViews;
import bundlescope.wgsl.spirv.emit.Emitter;
import bundlescope.wgsl.spirv.emit.Memory;
import bundlescope.wgsl.spirv.emit.ModuleScope;
import bundlescope.wgsl.spirv.emit.Place;
import bundlescope.wgsl.spirv.emit.Register;
import bundlescope.wgsl.spirv.emit.Synchronization;
import bundlescope.wgsl.spirv.emit.TypeTable;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.tree.Variable;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.BufferType;
import bundlescope.wgsl.types.StructType;
import bundlescope.wgsl.types.TextureType;
import bundlescope.wgsl.types.Traits;
import bundlescope.wgsl.types.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/// Declares the module's variables, and gives those that the host does not supply their first values.
final class Globals {
    private final ModuleScope scope;
    private final Map<Variable, Place.Chain> places = new LinkedHashMap<>();

    Globals(ModuleScope scope, List<Variable> variables) {
        this.scope = scope;
        for (Variable variable : variables) {
            places.put(variable, declare(variable));
        }
    }

    Place place(Emitter emit, Variable variable) {
        Place.Chain place = requireNonNull(places.get(variable), variable::name);
        return variable.store() instanceof BufferType buffer ? BufferViews.whole(emit, place, buffer) : place;
    }

    void initializePrivate(Emitter emit) {
        for (Variable variable : in(AddressSpace.PRIVATE)) {
            emit.chargeVariable(variable.store());
            if (variable.initializer() instanceof Expr.Constant constant && !(constant.value() instanceof Value.Zero)) {
                Memory.store(emit, place(emit, variable), scope.constant(constant.value()));
            } else {
                Memory.zero(emit, place(emit, variable));
            }
        }
    }

    /// Has the invocations of a workgroup zero its memory together, since it holds what earlier shaders left there.
    void zeroWorkgroup(Emitter emit, Supplier<Register> invocationIndex, long invocations) {
        List<Variable> shared = in(AddressSpace.WORKGROUP);
        if (shared.isEmpty()) {
            return;
        }
        Register worker = invocationIndex.get();
        for (Variable variable : shared) {
            Memory.zeroTogether(emit, requireNonNull(places.get(variable)), worker, invocations);
        }
        Synchronization.barrier(emit, Synchronization.Barrier.WORKGROUP);
    }

    private List<Variable> in(AddressSpace space) {
        return places.keySet().stream()
                .filter(variable -> variable.space() == space)
                .toList();
    }

    private Place.Chain declare(Variable variable) {
        ModuleBuilder module = scope.module();
        AddressSpace space = variable.space();
        Type type = BufferViews.declaredType(variable.store());
        // A buffer is a structure marked as a block. One that ends in a runtime-sized array cannot be nested, and
        // anything else may also be a part of another buffer, where a block is not allowed.
        boolean wrapped = space.isHostVisible()
                && !(type instanceof StructType && !Traits.of(type).fixedFootprint());
        int declared = space.isHostVisible()
                ? block(space, type, wrapped)
                : scope.types().of(type);
        int id = module.variable(TypeTable.storageClass(space), declared);

        Variable.Slot slot = variable.slot();
        if (slot != null) {
            module.decorate(id, Decoration.DESCRIPTOR_SET, slot.group());
            module.decorate(id, Decoration.BINDING, slot.binding());
        }
        if (type instanceof TextureType.Storage texture) {
            module.decorate(id, decoration(texture.access()));
        } else if (space == AddressSpace.STORAGE) {
            module.decorate(id, decoration(variable.reference().access()));
        }
        Place.Chain whole = new Place.Chain(new Place.Root(id, space, type));
        return wrapped ? whole.then(new Place.Step.Member(0), type) : whole;
    }

    private int block(AddressSpace space, Type type, boolean wrapped) {
        List<StructType.Member> members =
                wrapped ? List.of(new StructType.Member("", type, 0)) : ((StructType) type).members();
        int block = scope.types().declareLaidOut(space, members);
        scope.module().decorate(block, Decoration.BLOCK);
        return block;
    }

    /// Barriers order only the accesses to coherent variables.
    private static Decoration decoration(Access access) {
        return switch (access) {
            case READ -> Decoration.NON_WRITABLE;
            case WRITE -> Decoration.NON_READABLE;
            case READ_WRITE -> Decoration.COHERENT;
        };
    }
}
