/// What a run did, as data: its bundles, their executions, and every read and write that reached the queue.
/// A trace comes from a run of its own that needs no GPU, so a playing or timed run pays nothing for it.
@NullMarked
package bundlescope.debugger.trace;

import org.jspecify.annotations.NullMarked;
