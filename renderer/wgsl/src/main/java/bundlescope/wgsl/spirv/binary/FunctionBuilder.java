package bundlescope.wgsl.spirv.binary;

import static bundlescope.wgsl.spirv.binary.Words.join;

import java.util.HashSet;
import java.util.Set;

/// Writes one function's basic blocks in order, and knows whether control can reach the current one.
public final class FunctionBuilder {
    /// The empty mask of a function, selection or loop control.
    private static final int NO_CONTROL = 0;

    private final ModuleBuilder module;
    private final int id;
    private final int returnType;
    private final int entryLabel;
    private final Words parameters = new Words();
    private final Words variables = new Words();
    private final Words body = new Words();
    private final Set<Integer> branchTargets = new HashSet<>();
    private int[] signature;
    private int label;
    private boolean open = true;
    private int depth;

    public FunctionBuilder(ModuleBuilder module, int id, int returnType) {
        this.module = module;
        this.id = id;
        this.returnType = returnType;
        this.signature = new int[] {returnType};
        this.entryLabel = module.newId();
        this.label = entryLabel;
    }

    public int parameter(int type) {
        int parameter = module.newId();
        parameters.add(Op.FUNCTION_PARAMETER, type, parameter);
        signature = join(signature, type);
        return parameter;
    }

    /// Declares a variable in the entry block, where SPIR-V wants them all.
    public int variable(int type) {
        int variable = module.newId();
        variables.add(
                Op.VARIABLE, module.pointerType(StorageClass.FUNCTION, type), variable, StorageClass.FUNCTION.code());
        return variable;
    }

    /// Adds an instruction that has a result, and returns the result's id.
    public int result(Op op, int type, int... operands) {
        int result = module.newId();
        body.add(op, join(new int[] {type, result}, operands));
        return result;
    }

    /// Adds an instruction that has no result.
    public void add(Op op, int... operands) {
        body.add(op, operands);
    }

    /// Whether the current block is reachable and has not been ended.
    public boolean isOpen() {
        return open;
    }

    /// The label of the current block.
    public int label() {
        return label;
    }

    /// Starts a block. It is open if an earlier block branches to it; otherwise the caller only ends it.
    public void begin(int next) {
        body.add(Op.LABEL, next);
        label = next;
        open = branchTargets.contains(next);
    }

    /// Starts the block after a construct, and ends it at once if no path leaves the construct.
    public void beginMerge(int merge) {
        depth--;
        begin(merge);
        if (!open) {
            end(Op.UNREACHABLE);
        }
    }

    /// Ends the current block with an instruction that has no successor.
    public void end(Op op, int... operands) {
        body.add(op, operands);
        open = false;
    }

    public void branch(int target) {
        branchTargets.add(target);
        end(Op.BRANCH, target);
    }

    /// Branches, unless the current block has already been ended.
    public void fallThrough(int target) {
        if (open) {
            branch(target);
        }
    }

    public void branch(int condition, int whenTrue, int whenFalse) {
        branchTargets.add(whenTrue);
        branchTargets.add(whenFalse);
        end(Op.BRANCH_CONDITIONAL, condition, whenTrue, whenFalse);
    }

    /// Ends the block as the header of a two-way selection.
    public void select(int condition, int whenTrue, int whenFalse, int merge) {
        beginConstruct(Op.SELECTION_MERGE, merge, NO_CONTROL);
        branch(condition, whenTrue, whenFalse);
    }

    /// Ends the block as the header of a switch. `cases` holds pairs of a literal and a label.
    public void switchOn(int selector, int defaultLabel, int[] cases, int merge) {
        beginConstruct(Op.SELECTION_MERGE, merge, NO_CONTROL);
        branchTargets.add(defaultLabel);
        for (int i = 1; i < cases.length; i += 2) {
            branchTargets.add(cases[i]);
        }
        end(Op.SWITCH, join(new int[] {selector, defaultLabel}, cases));
    }

    /// Writes a loop's header and starts its body. Returns the header's label, which the continuing block branches to.
    public int beginLoop(int continuing, int merge) {
        int header = module.newId();
        int first = module.newId();
        branch(header);
        begin(header);
        beginConstruct(Op.LOOP_MERGE, merge, continuing, NO_CONTROL);
        branch(first);
        begin(first);
        return header;
    }

    /// The number of selections and loops around the current block.
    public int depth() {
        return depth;
    }

    /// Adds the function to the module.
    public void finish() {
        Words functions = module.functions();
        functions.add(Op.FUNCTION, returnType, id, NO_CONTROL, module.type(Op.TYPE_FUNCTION, signature));
        functions.addAll(parameters);
        functions.add(Op.LABEL, entryLabel);
        functions.addAll(variables);
        functions.addAll(body);
        functions.add(Op.FUNCTION_END);
    }

    private void beginConstruct(Op mergeInstruction, int... operands) {
        depth++;
        body.add(mergeInstruction, operands);
    }
}
