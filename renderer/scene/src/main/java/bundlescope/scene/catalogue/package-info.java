/// The one catalogue of calls: methods, receivers, arguments, types, defaults and a line of help for each.
/// It drives reading, the forms, the palette, the JSON Schema and the export. Its rows are the `.txt` resources here.
@NullMarked
package bundlescope.scene.catalogue;

import org.jspecify.annotations.NullMarked;
