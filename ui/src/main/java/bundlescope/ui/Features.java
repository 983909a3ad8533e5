package bundlescope.ui;

import bundlescope.ui.bundle.BundlePane;
import bundlescope.ui.chart.CostPane;
import bundlescope.ui.chrome.HistoryActions;
import bundlescope.ui.chrome.StatusBar;
import bundlescope.ui.chrome.Transport;
import bundlescope.ui.chrome.ViewActions;
import bundlescope.ui.compare.ComparePane;
import bundlescope.ui.compare.SideBySidePane;
import bundlescope.ui.debug.PixelPane;
import bundlescope.ui.debug.ResourcesPane;
import bundlescope.ui.debug.StatePane;
import bundlescope.ui.debug.StepBar;
import bundlescope.ui.files.FileActions;
import bundlescope.ui.frame.Feature;
import bundlescope.ui.lesson.LessonPane;
import bundlescope.ui.picture.PicturePane;
import bundlescope.ui.problem.ProblemsPane;
import bundlescope.ui.repro.ReproMenu;
import bundlescope.ui.start.NotesPane;
import bundlescope.ui.start.StartPage;
import bundlescope.ui.text.JsonPane;
import bundlescope.ui.text.ShaderPane;
import bundlescope.ui.timeline.TimelinePane;
import bundlescope.ui.tree.CommandsPane;
import java.util.ArrayList;
import java.util.List;

/// The parts of the window. Tabs and menu items appear in the order of this list.
final class Features {
    private Features() {}

    static List<Feature> all(String version) {
        List<Feature> features = new ArrayList<>();
        features.add(FileActions::install);
        features.add(StartPage::install);
        features.add(HistoryActions::install);
        features.add(Transport::install);
        features.add(LessonPane::install);
        features.add(NotesPane::install);
        features.add(CostPane::install);
        features.add(PicturePane::install);
        features.add(SideBySidePane::install);
        features.add(ComparePane::install);
        // The editors
        features.add(CommandsPane::install);
        features.add(JsonPane::install);
        features.add(ShaderPane::install);
        // The inspectors
        features.add(ProblemsPane::install);
        features.add(BundlePane::install);
        features.add(TimelinePane::install);
        features.add(StepBar::install);
        features.add(StatePane::install);
        features.add(ResourcesPane::install);
        features.add(PixelPane::install);
        // Repro files
        features.add(shell -> ReproMenu.install(shell, version));
        // The window's own menus and bars
        features.add(FileActions::installQuit);
        features.add(ViewActions::install);
        features.add(StatusBar::install);
        return features;
    }
}
