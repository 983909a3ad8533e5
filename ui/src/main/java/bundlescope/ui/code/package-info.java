/// A source code control on RichTextFX: colours, line numbers, marks and find. Knows nothing of scenes.
@NullMarked
package bundlescope.ui.code;

import org.jspecify.annotations.NullMarked;
