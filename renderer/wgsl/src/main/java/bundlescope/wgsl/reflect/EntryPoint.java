package bundlescope.wgsl.reflect;

import java.util.List;
import java.util.Set;

/// The interface of one entry point.
///
/// @param bindings the resources that it statically uses
/// @param immediateSize the size in bytes of the `var<immediate>` that it uses, or 0
/// @param immediateWords a bit for each 4-byte word of that variable that holds data rather than padding
public record EntryPoint(
        String name,
        Stage stage,
        List<Binding> bindings,
        List<Sampling> samplings,
        List<Varying> inputs,
        List<Varying> outputs,
        Set<BuiltinValue> builtinInputs,
        Set<BuiltinValue> builtinOutputs,
        int immediateSize,
        long immediateWords) {}
