package bundlescope.ui.editing;

import java.util.List;
import java.util.regex.Pattern;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// The icon of each kind of call, and the style class that colours it.
public final class CallIcons {
    /// An icon, for the methods whose names match.
    public record Look(Ikon icon, String styleClass) {}

    private record Row(Pattern methods, Look look) {}

    public static final Look BUNDLE = new Look(Feather.PACKAGE, "icon-bundle");
    public static final Look OTHER = new Look(Feather.CIRCLE, "icon-plain");

    private static final List<Row> ROWS = List.of(
            row("repeat", Feather.REPEAT, "icon-block"),
            row("if|else", Feather.GIT_BRANCH, "icon-block"),
            row("draw.*", Feather.TRIANGLE, "icon-work"),
            row("dispatch.*", Feather.CPU, "icon-work"),
            row("executeBundles", Feather.PLAY, "icon-bundle"),
            row("createRenderBundleEncoder", Feather.PACKAGE, "icon-bundle"),
            row("begin.*Pass", Feather.LAYERS, "icon-pass"),
            row("end|finish", Feather.CORNER_DOWN_LEFT, "icon-plain"),
            row("createCommandEncoder", Feather.LIST, "icon-plain"),
            row("submit", Feather.SEND, "icon-pass"),
            row(".*DebugGroup|insertDebugMarker|setLabel|.*ErrorScope", Feather.TAG, "icon-plain"),
            row("set.*", Feather.SLIDERS, "icon-plain"),
            row("write.*", Feather.UPLOAD, "icon-data"),
            row("copy.*|clearBuffer|resolveQuerySet", Feather.COPY, "icon-data"),
            row("mapAsync|getMappedRange|unmap", Feather.DOWNLOAD, "icon-data"),
            row("createShaderModule|getCompilationInfo", Feather.CODE, "icon-resource"),
            row("create.*Pipeline(Async)?", Feather.SHARE_2, "icon-resource"),
            row("createBuffer", Feather.DATABASE, "icon-resource"),
            row(".*Texture|createView|createSampler|resize", Feather.IMAGE, "icon-resource"),
            row(".*Layout", Feather.GRID, "icon-resource"),
            row("createBindGroup", Feather.LINK, "icon-resource"),
            row(".*Query.*", Feather.ACTIVITY, "icon-plain"),
            row("destroy", Feather.TRASH_2, "icon-plain"));

    private CallIcons() {}

    /// The look of a method, or of the word of a block.
    public static Look of(String name) {
        return ROWS.stream()
                .filter(row -> row.methods().matcher(name).matches())
                .map(Row::look)
                .findFirst()
                .orElse(OTHER);
    }

    private static Row row(String methods, Ikon icon, String styleClass) {
        return new Row(Pattern.compile(methods), new Look(icon, styleClass));
    }
}
