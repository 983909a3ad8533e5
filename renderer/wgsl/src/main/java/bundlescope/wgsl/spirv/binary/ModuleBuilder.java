package bundlescope.wgsl.spirv.binary;

import static bundlescope.wgsl.spirv.binary.Words.join;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// Collects the sections of a SPIR-V 1.5 module with one entry point, in any order, and joins them at the end.
public final class ModuleBuilder {
    /// The id of the imported instruction set `GLSL.std.450`.
    public static final int GLSL_SET = 1;

    /// Each id is the result of an instruction, so this bounds the time and memory that writing a module takes.
    public static final int MAX_IDS = 1 << 20;

    private static final int MAGIC = 0x07230203;
    private static final int VERSION_1_5 = 0x00010500;
    private static final int LOGICAL_ADDRESSING = 0;
    private static final int GLSL_450_MEMORY = 1;

    /// An `IntBuffer` compares by content, which an array does not.
    private record Declaration(Op op, IntBuffer operands) {}

    private final Set<Capability> capabilities = EnumSet.of(Capability.SHADER);
    private final Map<ExecutionMode, int[]> modes = new LinkedHashMap<>();
    private final Map<Declaration, Integer> interned = new HashMap<>();
    private final List<Integer> variables = new ArrayList<>();
    private final Words annotations = new Words();
    private final Words declarations = new Words();
    private final Words functions = new Words();
    private int nextId = GLSL_SET + 1;

    public int newId() {
        if (nextId == MAX_IDS) {
            throw new ShaderLimitException("SPIR-V instructions", MAX_IDS);
        }
        return nextId++;
    }

    public void require(Capability capability) {
        capabilities.add(capability);
    }

    public void mode(ExecutionMode mode, int... operands) {
        modes.put(mode, operands);
    }

    public void decorate(int target, Decoration decoration, int... operands) {
        annotations.add(Op.DECORATE, join(new int[] {target, decoration.code()}, operands));
    }

    public void decorateMember(int struct, int member, Decoration decoration, int... operands) {
        annotations.add(Op.MEMBER_DECORATE, join(new int[] {struct, member, decoration.code()}, operands));
    }

    /// The one type with these operands.
    public int type(Op op, int... operands) {
        return interned.computeIfAbsent(new Declaration(op, IntBuffer.wrap(operands)), _ -> distinctType(op, operands));
    }

    /// An array or structure type that equals no other, so that it can have decorations of its own.
    public int distinctType(Op op, int... operands) {
        int id = newId();
        declarations.add(op, join(new int[] {id}, operands));
        return id;
    }

    public int pointerType(StorageClass storage, int pointee) {
        return type(Op.TYPE_POINTER, storage.code(), pointee);
    }

    /// The one constant of this type with these operands.
    public int constant(Op op, int type, int... operands) {
        return interned.computeIfAbsent(new Declaration(op, IntBuffer.wrap(join(operands, type))), _ -> {
            int id = newId();
            declarations.add(op, join(new int[] {type, id}, operands));
            return id;
        });
    }

    /// Declares a module-scope variable, with an initializer if one is given, as part of the entry point's interface.
    public int variable(StorageClass storage, int type, int... initializer) {
        int pointer = pointerType(storage, type);
        int id = newId();
        declarations.add(Op.VARIABLE, join(new int[] {pointer, id, storage.code()}, initializer));
        variables.add(id);
        return id;
    }

    Words functions() {
        return functions;
    }

    public int[] finish(ExecutionModel model, int entryFunction, String entryName) {
        Words all = new Words();
        capabilities.forEach(capability -> all.add(Op.CAPABILITY, capability.code()));
        if (capabilities.contains(Capability.DEMOTE_TO_HELPER_INVOCATION)) {
            all.add(Op.EXTENSION, Words.literal("SPV_EXT_demote_to_helper_invocation"));
        }
        all.add(Op.EXT_INST_IMPORT, join(new int[] {GLSL_SET}, Words.literal("GLSL.std.450")));
        all.add(Op.MEMORY_MODEL, LOGICAL_ADDRESSING, GLSL_450_MEMORY);
        int[] entry = join(new int[] {model.code(), entryFunction}, Words.literal(entryName));
        all.add(
                Op.ENTRY_POINT,
                join(entry, variables.stream().mapToInt(Integer::intValue).toArray()));
        modes.forEach((mode, operands) ->
                all.add(Op.EXECUTION_MODE, join(new int[] {entryFunction, mode.code()}, operands)));
        all.addAll(annotations);
        all.addAll(declarations);
        all.addAll(functions);
        return join(new int[] {MAGIC, VERSION_1_5, 0, nextId, 0}, all.toArray());
    }
}
