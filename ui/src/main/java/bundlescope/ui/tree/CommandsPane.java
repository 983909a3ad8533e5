package bundlescope.ui.tree;

import atlantafx.base.controls.CustomTextField;
import bundlescope.ui.code.CodeEditor;
import bundlescope.ui.form.FormPane;
import bundlescope.ui.frame.Action;
import bundlescope.ui.frame.DockSplit;
import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.MenuName;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.widgets.Widgets;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// The Commands pane: the tree with its tools above, and the form of the selected step below.
public final class CommandsPane {
    private static final double FORM_HEIGHT = 280;

    private final Shell shell;
    private final CommandSearch search;
    private final CommandList list;
    private final StepActions actions;
    private final FormPane form;
    private final CustomTextField phrase = new CustomTextField();
    private final DockedPane pane;

    private CommandsPane(Shell shell) {
        this.shell = shell;
        TreeModel model = TreeModel.of(shell.workspace());
        search = new CommandSearch(model);
        list = new CommandList(model, this::open);
        actions = new StepActions(shell, model, this::focusTree);
        form = new FormPane(shell, actions.insert, this::focusTree);
        pane = shell.addPane(Side.LEFT, "commands", "Commands", this::content);
        pane.setHelp("The scene's steps, and a form for the selected one");
    }

    public static void install(Shell shell) {
        shell.addStylesheet(CommandsPane.class, "tree.css");
        var commands = new CommandsPane(shell);
        commands.actions.groups().forEach(group -> shell.addActions(MenuName.EDIT, group.toArray(Action[]::new)));
        var nothingOpen = shell.startPageShowingProperty();
        shell.addActions(
                MenuName.EDIT,
                new Action("Find…", commands::find).shortcut("Shortcut+F").disabledWhen(nothingOpen),
                new Action("Find next", () -> commands.step(true))
                        .shortcut("F3")
                        .disabledWhen(nothingOpen),
                new Action("Find previous", () -> commands.step(false))
                        .shortcut("Shift+F3")
                        .disabledWhen(nothingOpen));
    }

    private Node content() {
        // Not set as the list's context menu, which would register each shortcut a second time.
        ContextMenu menu = contextMenu();
        list.setOnContextMenuRequested(event -> menu.show(shell.stage(), event.getScreenX(), event.getScreenY()));
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                phrase.clear();
            }
        });
        var tree = new BorderPane(list);
        tree.setTop(tools());
        tree.setMinHeight(0);
        var split =
                new DockSplit(tree, form, "form", FORM_HEIGHT, shell.workspace().settings());
        split.setId("commands-split");
        return split;
    }

    private Node tools() {
        Button insert = actions.insert.button();
        insert.setId("insert-step");
        insert.setText("Insert");
        insert.getStyleClass().add("insert-button");

        Label status = Widgets.label("", "muted", "small");
        status.textProperty().bind(search.statusProperty());
        Widgets.describe(phrase, "Find a command (Ctrl+F). Enter selects it, and then the next.");
        phrase.setId("find-command");
        phrase.setPromptText("Find");
        phrase.setLeft(new FontIcon(Feather.SEARCH));
        phrase.setRight(status);
        phrase.setMinWidth(60);
        phrase.setPrefWidth(60);
        phrase.textProperty().bindBidirectional(search.phraseProperty());
        phrase.addEventFilter(KeyEvent.KEY_PRESSED, this::onPhraseKey);
        HBox.setHgrow(phrase, Priority.ALWAYS);
        return Widgets.styled(
                Widgets.toolbar(
                        insert, phrase, actions.record.button(), actions.toggle.button(), actions.delete.button()),
                "tree-tools");
    }

    private ContextMenu contextMenu() {
        var menu = new ContextMenu();
        for (List<Action> group : actions.groups()) {
            if (!menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            group.forEach(action -> menu.getItems().add(action.menuItem()));
        }
        return menu;
    }

    private void onPhraseKey(KeyEvent key) {
        switch (key.getCode()) {
            case ENTER -> step(!key.isShiftDown());
            case ESCAPE -> {
                phrase.clear();
                focusTree();
            }
            case DOWN -> focusTree();
            default -> {
                return;
            }
        }
        key.consume();
    }

    /// Finds in the text editor that has the focus, and else among the commands.
    private void find() {
        for (Node node = shell.stage().getScene().getFocusOwner(); node != null; node = node.getParent()) {
            if (node instanceof CodeEditor editor) {
                editor.openFind();
                return;
            }
        }
        pane.show();
        phrase.requestFocus();
        phrase.selectAll();
    }

    private void step(boolean forward) {
        search.step(forward, this::focusTree);
    }

    /// Enter in the tree goes on with a search while its match is selected, and else into the form.
    private void open() {
        if (search.isAtMatch()) {
            step(true);
        } else {
            form.focusFirstField();
        }
    }

    private void focusTree() {
        pane.show();
        list.requestFocus();
    }
}
