package bundlescope.ui.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;

/// Shows Markdown that may come from a stranger. It loads nothing: an image is its description, HTML is text, and a
/// link does nothing but tell the handler that it was clicked.
public final class MarkdownView extends VBox {
    private static final int MAX_CHARACTERS = 20_000;
    private static final int MAX_DEPTH = 12;

    private final Consumer<String> onLink;

    /// @param onLink gets the destination of a clicked link; `Shell::follow` is the usual handler
    public MarkdownView(Consumer<String> onLink) {
        this.onLink = onLink;
        getStyleClass().add("markdown");
    }

    public void setMarkdown(String markdown) {
        String shown = markdown.length() > MAX_CHARACTERS ? markdown.substring(0, MAX_CHARACTERS) + "…" : markdown;
        getChildren().clear();
        addBlocks(Parser.builder().build().parse(shown), this, 0);
    }

    private void addBlocks(Node parent, VBox box, int depth) {
        for (Node block : children(parent, depth)) {
            box.getChildren()
                    .add(
                            switch (block) {
                                case Heading heading ->
                                    flow(heading, depth, heading.getLevel() == 1 ? "md-h1" : "md-h2");
                                case FencedCodeBlock code -> literal(code.getLiteral());
                                case IndentedCodeBlock code -> literal(code.getLiteral());
                                case HtmlBlock html -> literal(html.getLiteral());
                                case ThematicBreak _ -> new Separator();
                                case BlockQuote quote -> nested(quote, depth, "md-quote");
                                case ListBlock list -> list(list, depth);
                                default -> flow(block, depth, "md-paragraph");
                            });
        }
    }

    private VBox nested(Node parent, int depth, String style) {
        var box = Widgets.styled(new VBox(), style);
        addBlocks(parent, box, depth + 1);
        return box;
    }

    private VBox list(ListBlock list, int depth) {
        var box = Widgets.styled(new VBox(), "md-list");
        int number =
                list instanceof OrderedList ordered ? Objects.requireNonNullElse(ordered.getMarkerStartNumber(), 1) : 0;
        for (Node item : children(list, depth)) {
            var marker = Widgets.label(list instanceof OrderedList ? number++ + "." : "•", "md-marker");
            var body = nested(item, depth, "md-list");
            HBox.setHgrow(body, Priority.ALWAYS);
            box.getChildren().add(new HBox(marker, body));
        }
        return box;
    }

    private static Label literal(String text) {
        return Widgets.wrapped(text.stripTrailing(), "md-code-block", "mono");
    }

    private TextFlow flow(Node block, int depth, String style) {
        var flow = Widgets.styled(new TextFlow(), style);
        flow.getChildren().addAll(inlines(block, depth));
        return flow;
    }

    private List<Text> inlines(Node parent, int depth) {
        var texts = new ArrayList<Text>();
        for (Node inline : children(parent, depth)) {
            texts.addAll(
                    switch (inline) {
                        case org.commonmark.node.Text text -> run(text.getLiteral());
                        case HtmlInline html -> run(html.getLiteral());
                        case SoftLineBreak _ -> run(" ");
                        case HardLineBreak _ -> run("\n");
                        case Code code -> styled(run(code.getLiteral()), "md-code");
                        case Emphasis _ -> styled(inlines(inline, depth + 1), "md-emphasis");
                        case StrongEmphasis _ -> styled(inlines(inline, depth + 1), "md-strong");
                        case Link link -> linked(inlines(inline, depth + 1), link.getDestination());
                        default -> inlines(inline, depth + 1);
                    });
        }
        return texts;
    }

    private List<Text> linked(List<Text> texts, String destination) {
        for (Text text : texts) {
            text.setAccessibleRole(AccessibleRole.HYPERLINK);
            text.setFocusTraversable(text == texts.getFirst());
            Tooltip.install(text, Widgets.tooltip(destination));
            text.setOnMouseClicked(_ -> {
                // Or else a text field would keep the keys that are meant for the step that the link selects.
                texts.getFirst().requestFocus();
                onLink.accept(destination);
            });
            text.setOnKeyPressed(key -> {
                if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE) {
                    key.consume();
                    onLink.accept(destination);
                }
            });
        }
        return styled(texts, "md-link");
    }

    private static List<Text> run(String text) {
        return List.of(Widgets.styled(new Text(text), "md-text"));
    }

    private static List<Text> styled(List<Text> texts, String style) {
        texts.forEach(text -> text.getStyleClass().add(style));
        return texts;
    }

    private static List<Node> children(Node parent, int depth) {
        return depth > MAX_DEPTH
                ? List.of()
                : Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                        .toList();
    }
}
