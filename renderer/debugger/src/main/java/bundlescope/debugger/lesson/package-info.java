/// Lessons as data: a task on a scene, the goals that judge a learner's work by its run, and the solution.
/// Uses `trace` and the scene module. Knows nothing of JavaFX, or of where the lessons are kept.
@NullMarked
package bundlescope.debugger.lesson;

import org.jspecify.annotations.NullMarked;
