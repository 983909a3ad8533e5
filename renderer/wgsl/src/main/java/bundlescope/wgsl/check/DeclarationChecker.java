package bundlescope.wgsl.check;

import bundlescope.wgsl.syntax.DeclNode;

/// Checks one declaration of the module, once all that it names is checked.
final class DeclarationChecker {
    final DataChecker data;

    private final Environment environment;
    private final ExpressionChecker expressions;
    private final StructChecker structs;
    private final FunctionChecker functions;

    DeclarationChecker(Environment environment) {
        this.environment = environment;
        expressions = new ExpressionChecker(environment);
        data = new DataChecker(environment, expressions);
        var io = new IoChecker(expressions);
        structs = new StructChecker(expressions, io);
        functions = new FunctionChecker(environment, expressions, data, io);
    }

    void check(DeclNode declaration) {
        switch (declaration) {
            case DeclNode.Data node -> {
                switch (node.keyword()) {
                    case VAR -> data.variable(node, false);
                    case OVERRIDE -> data.override(node);
                    default -> data.constant(node);
                }
            }
            case DeclNode.Alias alias ->
                environment.define(alias, new Symbol.OfType(expressions.types.check(alias.type())));
            case DeclNode.Struct struct -> environment.define(struct, new Symbol.OfType(structs.check(struct)));
            case DeclNode.Fn function -> environment.define(function, functions.check(function));
            case DeclNode.Assertion assertion -> data.assertion(assertion);
            case DeclNode.Field _ -> throw new IllegalArgumentException("a field is checked with its owner");
        }
    }
}
