package bundlescope.ui.form;

import java.util.List;
import javafx.scene.Node;

/// The content of a form.
///
/// @param help what the subject is for, in a line
record Form(String title, String help, List<Node> rows) {}
