/// The column beside the docks that shows a lesson, checks its task as the learner works, and remembers progress.
@NullMarked
package bundlescope.ui.lesson;

import org.jspecify.annotations.NullMarked;
