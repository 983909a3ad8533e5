package bundlescope.wgsl.spirv.emit;

import bundlescope.wgsl.reflect.Access;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/// Memory that a reference, a pointer, a texture or a sampler names.
///
/// SPIR-V without variable pointers cannot pass or keep a pointer into the middle of a variable. A place is therefore
/// only a recipe, known while writing, and becomes an access chain where it is read or written.
public sealed interface Place extends Operand {
    /// The variable that the place lies in.
    Root root();

    /// @param type the WGSL type of the whole variable
    record Root(int id, AddressSpace space, Type type) {
        /// Only a function's variable needs passing: any function can name one of the module.
        Root mapRegisters(UnaryOperator<Register> mapper) {
            if (space != AddressSpace.FUNCTION) {
                return this;
            }
            Register pointer = new Register(id, new PointerType(space, type, Access.READ_WRITE));
            return new Root(mapper.apply(pointer).id(), space, type);
        }
    }

    /// One index of an access chain.
    sealed interface Step {
        /// A structure member, which SPIR-V wants as a constant.
        record Member(int index) implements Step {}

        /// An element, column or component. The index is a `u32` that is safe to use.
        record Element(Register index) implements Step {}
    }

    /// A variable or a part of one.
    record Chain(Root root, List<Step> path, Type type) implements Place {
        public Chain(Root root) {
            this(root, List.of(), root.type());
        }

        public Chain then(Step step, Type part) {
            List<Step> longer = new ArrayList<>(path);
            longer.add(step);
            return new Chain(root, longer, part);
        }

        @Override
        public Chain mapRegisters(UnaryOperator<Register> mapper) {
            Root mappedRoot = root.mapRegisters(mapper);
            List<Step> mapped = new ArrayList<>();
            for (Step step : path) {
                mapped.add(step instanceof Step.Element(Register index) ? new Step.Element(mapper.apply(index)) : step);
            }
            return new Chain(mappedRoot, mapped, type);
        }
    }

    /// The bytes from `start` to `end` of a `buffer` variable, read as `type`.
    ///
    /// @param words the whole variable, as the array of `u32` that it is declared as
    record View(Chain words, Register start, Register end, Type type) implements Place {
        @Override
        public Root root() {
            return words.root();
        }

        @Override
        public View mapRegisters(UnaryOperator<Register> mapper) {
            return new View(words, mapper.apply(start), mapper.apply(end), type);
        }
    }
}
