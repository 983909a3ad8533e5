/// What a compiled scene is made of, and the state that it runs on.
///
/// A scene compiles to a tree of small immutable nodes, which any number of runs may share. Names are slots in the
/// arrays of a [bundlescope.scene.machine.Machine], so a running frame touches no JSON, strings or maps.
@NullMarked
package bundlescope.scene.machine;

import org.jspecify.annotations.NullMarked;
