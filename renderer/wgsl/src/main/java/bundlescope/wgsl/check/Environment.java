package bundlescope.wgsl.check;

import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.Extension;
import bundlescope.wgsl.names.Names;
import bundlescope.wgsl.source.Budget;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Report;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.source.Spelling;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.syntax.DeclNode;
import bundlescope.wgsl.syntax.Directives;
import bundlescope.wgsl.syntax.ExprNode;
import bundlescope.wgsl.syntax.ModuleNode;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import java.util.IdentityHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// What all parts of one checking pass share.
final class Environment {
    final ModuleNode module;
    final Names names;
    final Report report;
    final Budget budget = new Budget();

    private final IdentityHashMap<DeclNode, Symbol> symbols = new IdentityHashMap<>();

    Environment(ModuleNode module, Names names, Report report) {
        this.module = module;
        this.names = names;
        this.report = report;
    }

    void define(DeclNode declaration, Symbol symbol) {
        symbols.put(declaration, symbol);
    }

    /// Null for an assertion, or what is not checked yet.
    @Nullable
    Symbol symbol(DeclNode declaration) {
        return symbols.get(declaration);
    }

    /// What the module declares under this name here, or null if the name can only be predeclared.
    @Nullable
    Symbol lookUp(ExprNode.Name name) {
        DeclNode declaration = names.target(name);
        if (declaration != null && !name.template().isEmpty()) {
            throw new CompileError(name.span(), "'" + name.text() + "' takes no template arguments");
        }
        return declaration == null ? null : requireNonNull(symbols.get(declaration));
    }

    boolean hasF16() {
        return module.enabled().contains(Extension.F16);
    }

    void requireF16(Type type, Span span) {
        if (type.scalar() == ScalarType.F16 && !hasF16()) {
            throw Directives.unavailable("'f16'", "f16", span);
        }
    }

    /// The error for a name that is unknown, or is not the kind of thing that is `expected`.
    CompileError misused(ExprNode.Name name, String expected) {
        DeclNode declaration = names.target(name);
        String kind = declaration == null ? Predeclared.kindOf(name.text()) : kindOf(declaration);
        if (kind != null) {
            return new CompileError(name.span(), "expected " + expected + ", but '" + name.text() + "' is " + kind);
        }
        Stream<String> known = Stream.concat(
                Predeclared.names(),
                symbols.keySet().stream().map(other -> other.name().text()));
        return new CompileError(
                name.span(),
                "expected " + expected + ", but '" + name.text() + "' is not declared"
                        + Spelling.suggestForLanguage(name.text(), known));
    }

    static String kindOf(DeclNode declaration) {
        return switch (declaration) {
            case DeclNode.Data data -> "declared with '" + Words.of(data.keyword()) + "'";
            case DeclNode.Field _ -> "a parameter";
            case DeclNode.Fn _ -> "a function";
            default -> "a type";
        };
    }
}
