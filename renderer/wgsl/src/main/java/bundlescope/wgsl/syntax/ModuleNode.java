package bundlescope.wgsl.syntax;

import bundlescope.wgsl.Extension;
import java.util.List;
import java.util.Set;

/// A whole module as written, and what its directives and diagnostic attributes say.
public record ModuleNode(List<DeclNode> declarations, Set<Extension> enabled, DiagnosticFilters filters) {}
