package bundlescope.ui.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/// Enough of a file's attributes to tell that it has changed.
record FileStamp(@Nullable FileTime modified, long size) {
    static final FileStamp MISSING = new FileStamp(null, -1);

    static FileStamp of(Path file) {
        try {
            var attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileStamp(attributes.lastModifiedTime(), attributes.size());
        } catch (IOException _) {
            return MISSING;
        }
    }
}
