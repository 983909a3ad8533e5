/// The expressions of a scene: a small part of JavaScript, as a syntax tree with its parser and its meaning.
@NullMarked
package bundlescope.scene.expression;

import org.jspecify.annotations.NullMarked;
