/// The JSON Schema of scene files, made from the catalogue.
@NullMarked
package bundlescope.scene.schema;

import org.jspecify.annotations.NullMarked;
