package bundlescope.wgsl.builtins;

import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Phase;
import bundlescope.wgsl.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// The overloads of a family of operators or functions, which `K` names.
public final class OverloadTable<K> {
    private final Map<K, List<Overload>> rows = new HashMap<>();

    /// Adds a row, written as [Overload] describes, to each of `keys`.
    @SafeVarargs
    final OverloadTable<K> add(String row, K... keys) {
        var overload = new Overload(row);
        for (K key : keys) {
            rows.computeIfAbsent(key, _ -> new ArrayList<>()).add(overload);
        }
        return this;
    }

    /// The overload that fits, or an error that says what would.
    ///
    /// @param name what the message calls the operator or function
    public Signature resolve(K key, String name, List<Expr> arguments, Span span) {
        List<Overload> candidates = requireNonNull(rows.get(key));
        List<Type> types = arguments.stream().map(Expr::type).toList();
        Signature signature = Overload.resolve(candidates, types, Phase.of(arguments) == Phase.CONST);
        if (signature == null) {
            throw mismatch(name, arguments, Mismatches.expectation(candidates, types), span);
        }
        return signature;
    }

    /// The error for arguments that fit no overload.
    public static CompileError mismatch(String name, List<Expr> arguments, String expected, Span span) {
        String found = Mismatches.list(arguments.stream().map(Expr::type).toList());
        return new CompileError(span, "'" + name + "' cannot take " + found + "; expected " + expected);
    }
}
