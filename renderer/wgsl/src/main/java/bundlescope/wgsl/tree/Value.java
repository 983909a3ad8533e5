package bundlescope.wgsl.tree;

import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;
import java.util.Collections;
import java.util.List;

/// A value known before the shader runs.
public sealed interface Value {
    Type type();

    record Bool(boolean value) implements Value {
        @Override
        public ScalarType type() {
            return ScalarType.BOOL;
        }
    }

    /// An integer as its mathematical value, so a `u32` is never negative.
    record Int(ScalarType type, long value) implements Value {}

    /// A finite number that `type` represents exactly.
    record Real(ScalarType type, double value) implements Value {
        public Real {
            // WGSL lets a zero lose its sign, and in Dawn the constant -0.0 does.
            value += 0.0;
        }
    }

    /// The components of a vector, the columns of a matrix, the elements of an array or the members of a structure.
    record Composite(Type type, List<Value> parts) implements Value {}

    /// The zero value of an array or a structure, which can be far too large to spell out.
    record Zero(Type type) implements Value {}

    /// Part `index` of a composite or zero value.
    default Value part(int index) {
        return this instanceof Composite composite ? composite.parts().get(index) : zero(Types.part(type(), index));
    }

    static Value zero(Type type) {
        return switch (type) {
            case ScalarType scalar when scalar.isFloat() -> new Real(scalar, 0);
            case ScalarType scalar when scalar.isInteger() -> new Int(scalar, 0);
            case ScalarType _ -> new Bool(false);
            case VectorType _, MatrixType _ ->
                new Composite(type, Collections.nCopies((int) Types.partCount(type), zero(Types.part(type, 0))));
            default -> new Zero(type);
        };
    }
}
