package bundlescope.scene;

import bundlescope.scene.json.Pointer;
import java.util.Locale;

/// What a scene may ask of this module. Each is well above what a capture brings; `docs/limits.md` lists them.
public enum SceneLimit {
    FILE_SIZE(512L << 20, "the file is larger than the limit of %,d bytes"),
    EXPRESSION_LENGTH(2_000, "the expression is longer than the limit of %,d characters"),
    EXPRESSION_NESTING(64, "the expression nests deeper than the limit of %,d levels"),
    PARAMS(1_000, "there are more params than the limit of %,d"),
    STEPS(10_000_000, "one frame, or setup, runs more than the limit of %,d steps and loop turns"),
    BUNDLED_COMMANDS(10_000_000, "the bundles of one frame, or of setup, run more than the limit of %,d commands"),
    LIST_ITEMS(50_000_000, "the lists of one frame, or of setup, take more than the limit of %,d items and loop turns"),
    ID_INDEX(1 << 22, "the index of an id is past the limit of %,d"),
    INDEXED_IDS(1 << 24, "the indexed ids together take more than the limit of %,d places"),
    DATA_SIZE(512L << 20, "the data of one step is larger than the limit of %,d bytes"),
    READ_SIZE(512L << 20, "the reads are larger than the limit of %,d bytes"),
    REPORT_ENTRIES(250_000, "there are more errors and reads than the limit of %,d"),
    FRAMES(1_000_000, "the run is longer than the limit of %,d frames");

    private final long value;
    private final String refusal;

    SceneLimit(long value, String refusal) {
        this.value = value;
        this.refusal = refusal;
    }

    public long value() {
        return value;
    }

    /// Ends a run that went past this limit.
    public SceneException passedAt(Pointer at) {
        return new SceneException(SceneException.Kind.FAILED, refusal(), at);
    }

    /// The sentence that refuses a scene for which the heap is too small.
    public static String heapRefusal() {
        long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
        return String.format(Locale.ROOT, "the scene needs more memory than the heap limit of %,d MiB", mebibytes);
    }

    /// The sentence that refuses what is past this limit.
    public String refusal() {
        return String.format(Locale.ROOT, refusal, value);
    }
}
