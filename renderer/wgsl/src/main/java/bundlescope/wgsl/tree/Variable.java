package bundlescope.wgsl.tree;

import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.ReferenceType;
import bundlescope.wgsl.types.Type;
import org.jspecify.annotations.Nullable;

/// A `var` of the module or of a function. Compares by identity.
public final class Variable implements Named {
    /// The `@group` and `@binding` of a resource.
    public record Slot(int group, int binding) {}

    private final String name;
    private final ReferenceType reference;
    private final @Nullable Expr initializer;
    private final @Nullable Slot slot;
    private final Span span;

    public Variable(String name, ReferenceType reference, @Nullable Expr initializer, @Nullable Slot slot, Span span) {
        this.name = name;
        this.reference = reference;
        this.initializer = initializer;
        this.slot = slot;
        this.span = span;
    }

    @Override
    public String name() {
        return name;
    }

    public ReferenceType reference() {
        return reference;
    }

    public Type store() {
        return reference.store();
    }

    public AddressSpace space() {
        return reference.space();
    }

    /// That of a private variable is an [Expr.Constant] in a specialized program.
    public @Nullable Expr initializer() {
        return initializer;
    }

    /// Null unless the variable is a resource.
    public @Nullable Slot slot() {
        return slot;
    }

    public Span span() {
        return span;
    }
}
