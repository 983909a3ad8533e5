package bundlescope.wgsl.spirv.emit;

import static bundlescope.wgsl.types.ScalarType.F16;
import static bundlescope.wgsl.types.ScalarType.U32;

import bundlescope.wgsl.spirv.binary.Capability;
import bundlescope.wgsl.spirv.binary.Decoration;
import bundlescope.wgsl.spirv.binary.ModuleBuilder;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.binary.StorageClass;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.ArrayType;
import bundlescope.wgsl.types.AtomicType;
import bundlescope.wgsl.types.BufferType;
import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.ReferenceType;
import bundlescope.wgsl.types.SamplerType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.StructType;
import bundlescope.wgsl.types.TextureType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.VectorType;
import bundlescope.wgsl.types.VoidType;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/// Declares the SPIR-V type of each WGSL type once.
///
/// Vulkan wants offsets and strides on what lies in a buffer, and forbids them elsewhere. So an array or a structure
/// has a plain SPIR-V type for values, and a laid-out one for each kind of buffer that holds it.
public final class TypeTable {
    private final ModuleBuilder module;
    private final Map<Type, Integer> plain = new HashMap<>();
    private final Map<AddressSpace, Map<Type, Integer>> laidOut = new EnumMap<>(AddressSpace.class);
    private final Map<Type, Long> scalarCounts = new HashMap<>();

    TypeTable(ModuleBuilder module) {
        this.module = module;
    }

    public static StorageClass storageClass(AddressSpace space) {
        return switch (space) {
            case FUNCTION -> StorageClass.FUNCTION;
            case PRIVATE -> StorageClass.PRIVATE;
            case WORKGROUP -> StorageClass.WORKGROUP;
            case UNIFORM -> StorageClass.UNIFORM;
            case STORAGE -> StorageClass.STORAGE_BUFFER;
            case IMMEDIATE -> StorageClass.PUSH_CONSTANT;
            case HANDLE -> StorageClass.UNIFORM_CONSTANT;
        };
    }

    /// The type of a value.
    public int of(Type type) {
        return cached(plain, type, this::declarePlain);
    }

    /// The type of memory in that address space.
    public int in(AddressSpace space, Type type) {
        if (!space.isHostVisible()) {
            return of(type);
        }
        if (type.scalar() == F16) {
            module.require(
                    switch (space) {
                        case UNIFORM -> Capability.UNIFORM_AND_STORAGE_BUFFER_16_BIT_ACCESS;
                        case IMMEDIATE -> Capability.STORAGE_PUSH_CONSTANT_16;
                        default -> Capability.STORAGE_BUFFER_16_BIT_ACCESS;
                    });
        }
        Map<Type, Integer> declared = laidOut.computeIfAbsent(space, _ -> new HashMap<>());
        return switch (type) {
            case ArrayType array -> cached(declared, type, _ -> declareLaidOut(space, array));
            case StructType struct -> cached(declared, type, _ -> declareLaidOut(space, struct.members()));
            default -> of(type);
        };
    }

    /// A new structure type with the offsets of `members`.
    public int declareLaidOut(AddressSpace space, List<StructType.Member> members) {
        int[] memberTypes =
                members.stream().mapToInt(member -> in(space, member.type())).toArray();
        int id = module.distinctType(Op.TYPE_STRUCT, memberTypes);
        for (int i = 0; i < members.size(); i++) {
            module.decorateMember(id, i, Decoration.OFFSET, (int) members.get(i).offset());
            Type innermost = members.get(i).type();
            while (innermost instanceof ArrayType array) {
                innermost = array.element();
            }
            if (innermost instanceof MatrixType matrix) {
                module.decorateMember(id, i, Decoration.COL_MAJOR);
                module.decorateMember(id, i, Decoration.MATRIX_STRIDE, (int) matrix.stride());
            }
        }
        return id;
    }

    /// The number of scalars in a value of the type, which is what a driver splits the value into.
    long scalarCount(Type type) {
        return switch (type) {
            case VectorType vector -> vector.length();
            case MatrixType matrix -> (long) matrix.columns() * matrix.rows();
            case ArrayType array -> array.count() * scalarCount(array.element());
            case StructType struct ->
                cached(
                        scalarCounts,
                        struct,
                        _ -> struct.members().stream()
                                .mapToLong(member -> scalarCount(member.type()))
                                .sum());
            default -> 1;
        };
    }

    private int declareLaidOut(AddressSpace space, ArrayType array) {
        int id = declareArray(array, in(space, array.element()));
        module.decorate(id, Decoration.ARRAY_STRIDE, (int) array.stride());
        return id;
    }

    private int declarePlain(Type type) {
        return switch (type) {
            case VoidType _ -> module.type(Op.TYPE_VOID);
            case ScalarType scalar -> declareScalar(scalar);
            case AtomicType atomic -> of(atomic.element());
            case VectorType vector -> module.type(Op.TYPE_VECTOR, of(vector.scalar()), vector.length());
            case MatrixType matrix -> module.type(Op.TYPE_MATRIX, of(matrix.column()), matrix.columns());
            case ArrayType array -> declareArray(array, of(array.element()));
            case StructType struct ->
                module.type(
                        Op.TYPE_STRUCT,
                        struct.members().stream()
                                .mapToInt(member -> of(member.type()))
                                .toArray());
            case PointerType pointer ->
                module.pointerType(storageClass(pointer.space()), in(pointer.space(), pointer.store()));
            case SamplerType _ -> module.type(Op.TYPE_SAMPLER);
            case TextureType texture -> ImageTypes.declare(module, texture, of(texture.channel()));
            case BufferType _, ReferenceType _ -> throw new IllegalArgumentException(type + " has no SPIR-V type");
        };
    }

    private int declareScalar(ScalarType scalar) {
        return switch (scalar) {
            case BOOL -> module.type(Op.TYPE_BOOL);
            case I32 -> module.type(Op.TYPE_INT, 32, 1);
            case U32 -> module.type(Op.TYPE_INT, 32, 0);
            case F32 -> module.type(Op.TYPE_FLOAT, 32);
            case F16 -> {
                module.require(Capability.FLOAT_16);
                yield module.type(Op.TYPE_FLOAT, 16);
            }
            case ABSTRACT_INT, ABSTRACT_FLOAT -> throw new IllegalArgumentException(scalar + " has no SPIR-V type");
        };
    }

    private int declareArray(ArrayType array, int element) {
        return array.isRuntimeSized()
                ? module.distinctType(Op.TYPE_RUNTIME_ARRAY, element)
                : module.distinctType(
                        Op.TYPE_ARRAY, element, module.constant(Op.CONSTANT, of(U32), (int) array.count()));
    }

    /// Like `computeIfAbsent`, which does not let `compute` add entries of its own.
    private static <V> V cached(Map<Type, V> cache, Type type, Function<Type, V> compute) {
        V value = cache.get(type);
        if (value == null) {
            value = compute.apply(type);
            cache.put(type, value);
        }
        return value;
    }
}
