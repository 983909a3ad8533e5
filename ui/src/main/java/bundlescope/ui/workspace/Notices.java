package bundlescope.ui.workspace;

import bundlescope.ui.widgets.Tone;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/// The notices that the user has not yet dismissed, oldest first.
public final class Notices {
    private static final int MOST = 4;

    private final ObservableList<Notice> list = FXCollections.observableArrayList();
    private final ObservableList<Notice> view = FXCollections.unmodifiableObservableList(list);

    public ObservableList<Notice> list() {
        return view;
    }

    /// Shows a notice, in place of any that has the same title. The detail may be empty.
    public Notice post(Tone tone, String title, String detail, Notice.Offer... offers) {
        var notice = new Notice(tone, title, detail, List.of(offers));
        list.removeIf(old -> old.title().equals(title));
        if (list.size() == MOST) {
            list.remove(list.stream()
                    .filter(old -> old.offers().isEmpty())
                    .findFirst()
                    .orElse(list.getFirst()));
        }
        list.add(notice);
        return notice;
    }

    public void dismiss(Notice notice) {
        list.remove(notice);
    }
}
