package bundlescope.ui.chrome;

import bundlescope.ui.frame.JobView;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Document;
import bundlescope.ui.workspace.Jobs;
import bundlescope.ui.workspace.Source;
import bundlescope.ui.workspace.Workspace;
import bundlescope.webgpu.backend.AdapterInfo;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// The line at the window's foot: the document, the jobs that run, and the device.
public final class StatusBar {
    private StatusBar() {}

    public static void install(Shell shell) {
        Workspace workspace = shell.workspace();
        var jobs = Widgets.styled(new HBox(), "job");
        ObservableList<Jobs.Job> running = workspace.jobs().running();
        running.subscribe(() ->
                jobs.getChildren().setAll(running.stream().map(JobView::new).toList()));
        shell.layout()
                .statusItems()
                .addAll(List.of(document(workspace.document()), jobs, Widgets.spacer(), device(workspace)));
    }

    private static Label document(Document document) {
        var label = new Label("", new FontIcon(Feather.FILE));
        label.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> switch (document.source()) {
                                    case Source.File(Path path) -> path.toString();
                                    case Source.Sample(String name) -> "Sample " + name;
                                    case Source.Untitled untitled -> untitled.name();
                                }
                                + (document.dirty().get() ? "  ·  unsaved" : ""),
                        document.sourceProperty(),
                        document.dirty()));
        label.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        label.setMaxWidth(480);
        return Widgets.showWhen(label, document.openingsProperty().greaterThan(0));
    }

    private static Label device(Workspace workspace) {
        var label = new Label("Opening the device…", new FontIcon(Feather.CPU));
        label.setId("device");
        workspace.deviceProperty().subscribe(device -> {
            if (device != null) {
                AdapterInfo info = device.info();
                label.setText(
                        switch (info.kind()) {
                            case HARDWARE -> info.name();
                            case SOFTWARE -> info.name() + "  ·  software rasterizer";
                            case NONE -> "No Vulkan device  ·  validation only";
                        });
                label.setTooltip(Widgets.tooltip(Objects.requireNonNullElse(device.trouble(), info.driver())));
            }
        });
        return label;
    }
}
