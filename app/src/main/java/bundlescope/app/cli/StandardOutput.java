package bundlescope.app.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/// Standard output that remembers a failed write, which a `PrintWriter` over it would hide.
public final class StandardOutput extends FileOutputStream {
    private @Nullable IOException failure;

    public StandardOutput() {
        super(FileDescriptor.out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            super.write(bytes, offset, length);
        } catch (IOException e) {
            failure = e;
        }
    }

    /// Complains if output was lost, and returns the exit status for that. A reader such as `head` may stop early.
    public int conclude(Terminal terminal) {
        if (failure == null || "Broken pipe".equals(failure.getMessage())) {
            return ExitStatus.AS_EXPECTED;
        }
        terminal.complain("the output could not be written: " + Failures.explain(failure));
        return ExitStatus.UNUSABLE;
    }
}
