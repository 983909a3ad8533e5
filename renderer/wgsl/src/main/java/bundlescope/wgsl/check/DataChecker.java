package bundlescope.wgsl.check;

import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.eval.Numbers;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.syntax.Attribute;
import bundlescope.wgsl.syntax.DeclNode;
import bundlescope.wgsl.syntax.ExprNode;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Local;
import bundlescope.wgsl.tree.Phase;
import bundlescope.wgsl.tree.Stmt;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.tree.Variable;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.Io;
import bundlescope.wgsl.types.ReferenceType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Checks the declarations of variables and values, in the module and in functions, and assertions.
final class DataChecker {
    private static final int HIGHEST_OVERRIDE_ID = 65_535;

    private final Environment environment;
    private final ExpressionChecker expressions;
    private final Set<String> overrideKeys = new HashSet<>();

    DataChecker(Environment environment, ExpressionChecker expressions) {
        this.environment = environment;
        this.expressions = expressions;
    }

    void assertion(DeclNode.Assertion assertion) {
        Expr condition = ExpressionChecker.requirePhase(
                expressions.condition(assertion.condition()), Phase.CONST, "the assertion");
        if (!Numbers.asBoolean(((Expr.Constant) condition).value())) {
            throw new CompileError(condition.span(), "the assertion is false");
        }
    }

    void constant(DeclNode.Data node) {
        var value = (Expr.Constant) requireNonNull(initializer(node, declaredType(node), Phase.CONST));
        environment.define(node, new Symbol.OfValue(value.value(), Phase.CONST));
    }

    /// An override as the module declares it.
    void override(DeclNode.Data node) {
        Type type = declaredType(node);
        Expr initializer = initializer(node, type, Phase.OVERRIDE);
        if (!((type == null ? requireNonNull(initializer).type() : type) instanceof ScalarType scalar)) {
            throw new CompileError(
                    node.span(),
                    "expected a scalar type for the override '" + node.name().text() + "'");
        }
        Attribute id = node.attributes().get(Attribute.Kind.ID);
        String key =
                id == null ? node.name().text() : Long.toString(expressions.attributeValue(id, 0, HIGHEST_OVERRIDE_ID));
        if (!overrideKeys.add(key)) {
            throw new CompileError(node.span(), "another override has @id(" + key + ")");
        }
        environment.define(node, new Symbol.OfOverride(scalar, key));
    }

    /// An override in a pipeline, which gives its value or leaves it to the initializer.
    void fixOverride(DeclNode.Data node, @Nullable Value given) {
        Value value = given != null
                ? given
                : ((Expr.Constant) requireNonNull(initializer(node, declaredType(node), Phase.OVERRIDE))).value();
        environment.define(node, new Symbol.OfValue(value, Phase.OVERRIDE));
    }

    Stmt let(DeclNode.Data node) {
        Expr value = requireNonNull(initializer(node, declaredType(node), Phase.RUNTIME));
        var local = new Local(node.name().text(), value.type(), Io.NONE);
        environment.define(node, new Symbol.OfLocal(local));
        return new Stmt.Let(local, value);
    }

    Variable variable(DeclNode.Data node, boolean inFunction) {
        Type declared = declaredType(node);
        Expr initializer = initializer(node, declared, inFunction ? Phase.RUNTIME : Phase.OVERRIDE);
        ReferenceType reference =
                reference(node, declared == null ? requireNonNull(initializer).type() : declared, inFunction);
        AddressSpace space = reference.space();
        if (space != AddressSpace.HANDLE) {
            StoreRules.checkVariable(reference, node.span());
        }
        if (initializer != null && space != AddressSpace.FUNCTION && space != AddressSpace.PRIVATE) {
            throw new CompileError(initializer.span(), "only a function or private variable can have an initializer");
        }
        var variable = new Variable(node.name().text(), reference, initializer, slot(node, space), node.span());
        environment.define(node, new Symbol.OfVariable(variable));
        return variable;
    }

    private ReferenceType reference(DeclNode.Data node, Type store, boolean inFunction) {
        List<ExprNode> template = node.template();
        if (template.size() > 2) {
            throw new CompileError(
                    template.get(2).span(), "'var' takes an address space and an access mode, and nothing more");
        }
        if (template.isEmpty() && !inFunction && !Types.isHandle(store)) {
            throw new CompileError(
                    node.span(),
                    "expected an address space, as in "
                            + (node.attributes().all().isEmpty()
                                    ? "'var<private>'"
                                    : "'var<uniform>' or 'var<storage>'")
                            + ": only textures and samplers go without");
        }
        AddressSpace implied = inFunction ? AddressSpace.FUNCTION : AddressSpace.HANDLE;
        AddressSpace space = template.isEmpty() ? implied : expressions.types.addressSpace(template);
        if ((space == AddressSpace.FUNCTION) != inFunction) {
            throw new CompileError(
                    template.getFirst().span(),
                    "a variable in the " + Words.of(space) + " address space must be declared "
                            + (inFunction ? "outside functions" : "in a function"));
        }
        return new ReferenceType(space, store, expressions.types.access(space, template, 1));
    }

    private Variable.@Nullable Slot slot(DeclNode.Data node, AddressSpace space) {
        Attribute group = node.attributes().get(Attribute.Kind.GROUP);
        Attribute binding = node.attributes().get(Attribute.Kind.BINDING);
        if (space == AddressSpace.HANDLE || space == AddressSpace.UNIFORM || space == AddressSpace.STORAGE) {
            if (group == null || binding == null) {
                throw new CompileError(
                        node.span(),
                        "expected both @group and @binding on the resource '"
                                + node.name().text() + "'");
            }
            return new Variable.Slot(expressions.slotNumber(group), expressions.slotNumber(binding));
        }
        if (group != null || binding != null) {
            throw new CompileError(
                    node.span(), "a variable in the " + Words.of(space) + " address space takes no @group or @binding");
        }
        return null;
    }

    private @Nullable Type declaredType(DeclNode.Data node) {
        return node.type() == null ? null : expressions.types.check(node.type());
    }

    /// Converted to the declared type. With none, only the value of a `const` may stay abstract.
    private @Nullable Expr initializer(DeclNode.Data node, @Nullable Type declared, Phase latest) {
        if (node.initializer() == null) {
            return null;
        }
        String purpose = "the initializer of '" + node.name().text() + "'";
        Expr value = expressions.early(node.initializer(), latest, purpose);
        if (declared != null) {
            return expressions.folder.coerce(value, declared, purpose);
        }
        return latest == Phase.CONST ? value : expressions.folder.concretize(value);
    }
}
