package bundlescope.debugger.timeline;

/// Something that happened to a bundle, or to an object that it holds.
///
/// @param origin the call that did it, the first of its kind in that frame
public record Event(Kind kind, int frame, int origin) {
    public enum Kind {
        RECORDED("recorded"),
        EXECUTED("executed"),
        /// Given to `executeBundles` in a pass that never reached the queue.
        NOT_SUBMITTED("not submitted"),
        /// Its id went to another object.
        DROPPED("dropped"),
        WRITTEN("written"),
        REPLACED("replaced"),
        DESTROYED("destroyed");

        private final String word;

        Kind(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }
    }
}
