package bundlescope.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneFilesTest {
    private static final String TEXT =
            "{\n\"bundlescope\": 1,\n\"title\": \"Café\",\n\"setup\": [{\"call\": \"a.b\"}]\n}\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false"})
    void readsFilesAsPeopleSaveThem(String charset, boolean marked) throws IOException {
        String saved = (marked ? "\uFEFF" : "") + TEXT.replace("\n", "\r\n").replace("}]", "},],");
        Path file = Files.writeString(folder.resolve("my scene.json"), saved, Charset.forName(charset));
        assertThat(SceneFiles.read(file)).isEqualTo(Scene.parse(TEXT));
        assertThat(SceneFiles.sourceMap(file).spanOf(Scene.SETUP).line()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {\\n"bundlescope": 1, // mine\\n}                  | 2 | JSON has no comments
            {"bundlescope": 1,\\n/* mine */}                   | 2 | JSON has no comments
            {"bundlescope": 1,\\n"title": "a",\\n"title": "b"} | 3 | duplicate key "title"
            {"bundlescope": 1,\\n"setup": [{"call": "a         | 2 | it is cut off
            {"bundlescope": 1,\\n"setup": [                    | 2 | it is cut off
            {"name": "package", "version": 1}                  | 1 | not a Bundlescope scene
            [1, 2]                                             | 1 | not a Bundlescope scene
            {\\n"bundlescope": 2}                              | 2 | format version 2
            {"bundlescope": 1}\\n{}                            | 2 | more text follows
            {"bundlescope": 1\\n"title": "a"}                  | 2 | expected a comma
            {"bundlescope" 1}                                  | 1 | expected a colon
            {bundlescope: 1}                                   | 1 | key in double quotes, not 'b'
            {“bundlescope”: 1}                                 | 1 | straight double quotes
            {"bundlescope": 1, "title": 'a'}                   | 1 | straight double quotes
            {\u00A0"bundlescope": 1}                           | 1 | no-break space
            {"bundlescope": 1, "notes": "a\\nb"}               | 1 | runs past the end of its line
            {"bundlescope": 1, "notes": "a\tb"}                | 1 | as \\t
            {"bundlescope": 1, "notes": "C:\\dir"}             | 1 | write \\\\ for
            {"bundlescope": 1, "frames": 0x10}                 | 1 | no number of this form
            {"bundlescope": 1, "frames": NaN}                  | 1 | no number of this form
            {"bundlescope": 1, "frames": many}                 | 1 | not 'many': names and expressions go in quotes
            {"bundlescope": 1,\\n"setup": [{"call": "a.b"]}    | 2 | expected '}', not ']'
            ```json\\n{"bundlescope": 1}                       | 1 | leave out Markdown's fence
            <!doctype html>                                    | 1 | expected a JSON value, not '<'
            \\n                                                | 1 | the text is empty
            """)
    void namesTheLineAndTheCause(String text, int line, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.json"), text.replace("\\n", "\n"));
        assertThatThrownBy(() -> SceneFiles.read(file))
                .isInstanceOf(SceneException.class)
                .hasMessageStartingWith("line " + line + ",")
                .hasMessageContaining(cause);
    }

    @Test
    void refusesDeepNestingAndHugeFilesByName() throws IOException {
        assertThatThrownBy(() -> Scene.parse("[".repeat(100_000))).hasMessageContaining("limit of 128 levels");
        assertThatThrownBy(() -> Scene.parse("1".repeat(2_000))).hasMessageEndingWith("limit of 1000 characters");
        Path file = folder.resolve("huge.json");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(SceneLimit.FILE_SIZE.value() + 1);
        }
        assertThatThrownBy(() -> SceneFiles.read(file)).hasMessage(SceneLimit.FILE_SIZE.refusal());
    }

    @Test
    void aSaveThatFailsHalfWayLeavesTheOldFileAndNoOther() throws IOException {
        Path file = Files.writeString(folder.resolve("scene.json"), TEXT);
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    // A kill at this moment finds the old file too.
                    assertThat(Files.readString(file)).isEqualTo(TEXT);
                    throw new IOException("No space left on device");
                }))
                .hasMessage("No space left on device");
        assertThat(Files.readString(file)).isEqualTo(TEXT);
        assertThat(folder.toFile().list()).containsExactly("scene.json");
    }

    @Test
    void aReadOnlyFolderKeepsItsOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("scene.json"), TEXT);
        assumeTrue(folder.toFile().setWritable(false) && !Files.isWritable(folder), "root may write anywhere");
        assertThatThrownBy(() -> SceneFiles.save(Scene.EMPTY, file)).isInstanceOf(AccessDeniedException.class);
        assertThat(Files.readString(file)).isEqualTo(TEXT);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savesThroughALinkAndKeepsPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("scene.json"), TEXT);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), file);
        SceneFiles.save(Scene.EMPTY, link);
        assertThat(link).isSymbolicLink();
        assertThat(SceneFiles.read(file)).isEqualTo(Scene.EMPTY);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }
}
