package bundlescope.wgsl.check;

import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.Extension;
import bundlescope.wgsl.analysis.EffectAnalysis;
import bundlescope.wgsl.analysis.Uniformity;
import bundlescope.wgsl.eval.EvaluationError;
import bundlescope.wgsl.eval.Numbers;
import bundlescope.wgsl.names.Resolver;
import bundlescope.wgsl.reflect.EntryPoint;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Report;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.source.Spelling;
import bundlescope.wgsl.syntax.DeclNode;
import bundlescope.wgsl.syntax.ModuleNode;
import bundlescope.wgsl.syntax.Parser;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.UserFunction;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.tree.Variable;
import bundlescope.wgsl.types.ScalarType;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/// A module that has passed every check. It is only read from then on, so any thread may link it.
///
/// Overrides are fixed by checking again the declarations that an entry point reaches, with each override a constant.
/// Every rule on constants then applies to override-expressions by itself, and a back end never meets an override.
public final class CheckedModule {
    /// What one entry point needs at run time, with its overrides fixed.
    public record Linked(List<UserFunction> functions, List<Variable> globals, List<Long> workgroupSize) {}

    /// An entry point, and the declarations that it statically uses, itself last.
    private record Entry(EntryPoint description, DeclNode.Fn node, List<DeclNode> used) {}

    private final String source;
    private final Environment environment;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Map<String, DeclNode> overridesByKey = new HashMap<>();

    /// Parses and checks the source. Throws [CompileError] at the first error.
    public CheckedModule(String source, Set<Extension> allowed, Report report) {
        this.source = source;
        ModuleNode module = Parser.parse(source, allowed, report);
        environment = new Environment(module, Resolver.resolve(module), report);
        var checker = new DeclarationChecker(environment);
        var effects = new EffectAnalysis(environment.budget);
        var uniformity = new Uniformity(module.filters(), report, environment.budget);
        for (DeclNode declaration : environment.names.order()) {
            checker.check(declaration);
            if (environment.symbol(declaration) instanceof Symbol.OfFunction function) {
                effects.analyze(function.function());
                uniformity.analyze(function.function(), function.stage() != null, declaration.span());
            } else if (environment.symbol(declaration) instanceof Symbol.OfOverride override) {
                overridesByKey.put(override.key(), declaration);
            }
        }
        for (DeclNode declaration : module.declarations()) {
            if (environment.symbol(declaration) instanceof Symbol.OfFunction symbol && symbol.stage() != null) {
                var node = (DeclNode.Fn) declaration;
                List<DeclNode> used = environment.names.reachedFrom(List.of(node), _ -> true, environment.budget);
                EntryPoint description = new EntryPointChecker(
                                node, symbol.function(), symbol.stage(), effects.of(symbol.function()))
                        .check(variables(environment, used), environment.budget);
                entries.put(description.name(), new Entry(description, node, used));
            }
        }
    }

    public List<EntryPoint> entryPoints() {
        return entries.values().stream().map(Entry::description).toList();
    }

    /// Fixes the overrides of an entry point. Throws [CompileError] if the constants do not suit it.
    public Linked link(EntryPoint entryPoint, Map<String, Double> constants) {
        Entry entry = requireNonNull(entries.get(entryPoint.name()), "an entry point of another shader");
        IdentityHashMap<DeclNode, Value> given = values(constants, entry.node().span());
        boolean usesOverrides = false;
        for (DeclNode declaration : entry.used()) {
            if (environment.symbol(declaration) instanceof Symbol.OfOverride override) {
                usesOverrides = true;
                if (((DeclNode.Data) declaration).initializer() == null && !given.containsKey(declaration)) {
                    throw new CompileError(
                            declaration.span(),
                            "the override '" + declaration.name().text()
                                    + "' has no initializer, so the constants need a value for '" + override.key()
                                    + "'");
                }
            }
        }
        return usesOverrides ? checkAgain(entry.node(), given) : linked(environment, entry.used());
    }

    private IdentityHashMap<DeclNode, Value> values(Map<String, Double> constants, Span entry) {
        var values = new IdentityHashMap<DeclNode, Value>();
        constants.forEach((key, number) -> {
            DeclNode override = overridesByKey.get(key);
            if (override == null) {
                throw new CompileError(
                        entry,
                        "the constant '" + key + "' names no override; one with an @id goes by that number"
                                + Spelling.suggest(key, overridesByKey.keySet().stream()));
            }
            ScalarType type = ((Symbol.OfOverride) requireNonNull(environment.symbol(override))).type();
            try {
                values.put(override, Numbers.fromHost(number, type));
            } catch (EvaluationError error) {
                throw new CompileError(
                        override.span(), "the constant '" + key + "' is out of range: " + error.getMessage());
            }
        });
        return values;
    }

    private Linked checkAgain(DeclNode.Fn entry, IdentityHashMap<DeclNode, Value> given) {
        var fixed = new Environment(environment.module, environment.names, new Report(source));
        var checker = new DeclarationChecker(fixed);
        var effects = new EffectAnalysis(fixed.budget);
        List<DeclNode> needed =
                fixed.names.reachedFrom(List.of(entry), declaration -> !given.containsKey(declaration), fixed.budget);
        for (DeclNode declaration : needed) {
            if (environment.symbol(declaration) instanceof Symbol.OfOverride) {
                checker.data.fixOverride((DeclNode.Data) declaration, given.get(declaration));
            } else {
                checker.check(declaration);
            }
            // Whether a view fits the buffer that a caller passes can depend on overrides.
            if (fixed.symbol(declaration) instanceof Symbol.OfFunction function) {
                effects.analyze(function.function());
            }
        }
        return linked(fixed, needed);
    }

    private static Linked linked(Environment environment, List<DeclNode> used) {
        List<Symbol.OfFunction> functions =
                symbols(environment, used, Symbol.OfFunction.class).toList();
        Stream<Long> written = functions.getLast().workgroupSize().stream()
                .map(size -> Numbers.asLong(((Expr.Constant) size).value()));
        List<Long> workgroupSize =
                Stream.concat(written, Stream.of(1L, 1L, 1L)).limit(3).toList();
        return new Linked(
                functions.stream().map(Symbol.OfFunction::function).toList(),
                variables(environment, used),
                workgroupSize);
    }

    /// In the order of the source.
    private static List<Variable> variables(Environment environment, List<DeclNode> used) {
        return symbols(environment, used, Symbol.OfVariable.class)
                .map(Symbol.OfVariable::variable)
                .sorted(Comparator.comparingInt(variable -> variable.span().start()))
                .toList();
    }

    private static <S extends Symbol> Stream<S> symbols(Environment environment, List<DeclNode> used, Class<S> kind) {
        return used.stream()
                .map(declaration -> requireNonNull(environment.symbol(declaration)))
                .filter(kind::isInstance)
                .map(kind::cast);
    }
}
