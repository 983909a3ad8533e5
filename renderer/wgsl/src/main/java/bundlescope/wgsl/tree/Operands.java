package bundlescope.wgsl.tree;

import java.util.Collection;
import java.util.List;

/// The expressions directly inside an expression, for walks that treat most kinds alike.
public final class Operands {
    private Operands() {}

    /// In the order of evaluation.
    public static Collection<Expr> of(Expr expression) {
        return switch (expression) {
            case Expr.Constant _, Expr.Deferred _, Expr.VariableUse _, Expr.LocalUse _ -> List.of();
            case Expr.Load load -> List.of(load.reference());
            case Expr.AddressOf address -> List.of(address.reference());
            case Expr.Deref deref -> List.of(deref.pointer());
            case Expr.Index index -> List.of(index.base(), index.index());
            case Expr.Member member -> List.of(member.base());
            case Expr.Swizzle swizzle -> List.of(swizzle.base());
            case Expr.Unary unary -> List.of(unary.operand());
            case Expr.Binary binary -> List.of(binary.left(), binary.right());
            case Expr.Construct construct -> construct.arguments();
            case Expr.Convert convert -> List.of(convert.operand());
            case Expr.Call call -> call.arguments();
            case Expr.BuiltinCall call -> call.arguments();
            case Expr.TextureCall call -> call.arguments().values();
        };
    }
}
