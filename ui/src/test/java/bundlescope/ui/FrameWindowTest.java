package bundlescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.Side;
import bundlescope.ui.theme.Theme;
import bundlescope.ui.workspace.Source;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameWindowTest extends WindowTest {
    @Test
    void opensOnTheAnimatedSampleWithItsChart() {
        closeWindow();
        openWindow(null);
        await("frames to play", () -> workspace.playback().frame() > 2);
        assertThat(get(() -> workspace.document().source())).isEqualTo(new Source.Sample("basics/batch"));
        awaitText("CPU in native, median");
    }

    @ParameterizedTest
    @CsvSource({"1280, 720, DARK", "960, 600, LIGHT"})
    void noTabOrToolIsClipped(int width, int height, Theme theme) {
        openSample("basics/shelves");
        setTheme(theme);
        run(() -> {
            shell.stage().setWidth(width);
            shell.stage().setHeight(height);
        });
        List<List<DockedPane>> docks = get(() ->
                Stream.of(Side.values()).map(side -> shell.dock(side).panes()).toList());
        var clipped = new TreeSet<String>();
        for (int turn = 0; turn < docks.stream().mapToInt(List::size).max().orElseThrow(); turn++) {
            int tab = turn;
            run(() -> docks.forEach(panes -> panes.get(tab % panes.size()).show()));
            clipped.addAll(get(this::clipped));
        }
        screenshot("frame-" + width);
        assertThat(clipped).isEmpty();
    }

    @Test
    void theKeyboardReachesEachDockAndEachFrameOfTheChart() {
        openSample("basics/shelves");
        run(() -> workspace.playback().seek(2));
        awaitSettled();
        for (Side side : Side.values()) {
            push(KeyCode.SHORTCUT, KeyCode.valueOf("DIGIT" + (side.ordinal() + 1)));
            assertThat(get(() -> shell.dock(side).tabs().isFocusWithin()))
                    .as(side.name())
                    .isTrue();
        }
        awaitText("CPU in native, median");
        push(KeyCode.TAB);
        push(KeyCode.LEFT);
        awaitText("CPU in frame 2");
        push(KeyCode.LEFT);
        push(KeyCode.LEFT);
        awaitText("Bundles recorded: 1");
    }

    @Test
    void noTwoMenuItemsShareAShortcut() {
        List<KeyCombination> shortcuts = get(() -> shell.layout().menus().stream()
                .flatMap(WindowTest::leaves)
                .map(MenuItem::getAccelerator)
                .filter(Objects::nonNull)
                .toList());
        assertThat(shortcuts).hasSizeGreaterThan(20).doesNotHaveDuplicates();
    }

    /// The tabs and buttons in view that reach past the side of their dock, or have less room than their text needs.
    private List<String> clipped() {
        Parent root = shell.stage().getScene().getRoot();
        root.applyCss();
        root.layout();
        List<Labeled> tools = inView(root)
                .filter(node -> Stream.of("tab-label", "button", "toggle-button", "menu-button")
                        .anyMatch(node.getStyleClass()::contains))
                .flatMap(node -> node instanceof Labeled tool ? Stream.of(tool) : Stream.empty())
                .toList();
        assertThat(tools).hasSizeGreaterThan(30);
        return tools.stream()
                .filter(tool -> isClipped(tool, root))
                .map(Labeled::toString)
                .toList();
    }

    private static boolean isClipped(Labeled tool, Node root) {
        Bounds own = tool.localToScene(tool.getLayoutBounds());
        return own.getWidth() + 1 < tool.prefWidth(-1)
                || Stream.<Node>iterate(tool, Objects::nonNull, Node::getParent)
                        .filter(node ->
                                node.equals(root) || node.getStyleClass().contains("dock"))
                        .map(frame -> frame.localToScene(frame.getLayoutBounds()))
                        .anyMatch(frame -> own.getMinX() < frame.getMinX() - 1 || own.getMaxX() > frame.getMaxX() + 1);
    }

    private static Stream<Node> inView(Node node) {
        List<Node> children = node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        return node.isVisible()
                ? Stream.concat(Stream.of(node), children.stream().flatMap(FrameWindowTest::inView))
                : Stream.empty();
    }
}
