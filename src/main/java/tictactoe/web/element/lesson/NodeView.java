package tictactoe.web.element.lesson;

import java.util.function.Consumer;
import tictactoe.app.Cue;
import tictactoe.app.lesson.TreeLayout;
import tictactoe.app.lesson.TreeSentences;
import tictactoe.core.Judge;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;
import tictactoe.teach.GameTree.Node;
import tictactoe.web.dom.Element;
import tictactoe.web.element.ShadowTree;
import tictactoe.web.element.board.BoardView;

/** One position of a tree: a button with its board and its value, and the edge from its parent. */
final class NodeView {
  final Node node;
  final Element button;
  private final ShadowTree shadow;
  private final Element edge;
  private final BoardView boardView;
  private final Element value;

  NodeView(ShadowTree shadow, Element edges, Element row, Node node, Consumer<Node> onPress) {
    this.shadow = shadow;
    this.node = node;
    edge = edges.addSvg("path").with("part", "edge");
    button = row.addPart("button", "node");
    boardView = new BoardView(shadow, button);
    // The button's own description reads the board out.
    button.find("[part=board]").with("aria-hidden", "true");
    value = button.addPart("b", "value");
    button.on("click", () -> onPress.accept(node));
  }

  void render(
      int step, TreeSentences sentences, TreeLayout layout, boolean isOpen, boolean isCurrent) {
    Sentence known = sentences.known(node, step);
    boolean isCut = node.isCut() && TreeSentences.isKnown(node, step);
    boolean isChosen =
        node.parent != null && TreeSentences.isKnown(node.parent, step) && node.isChosen();
    Sentence name = Sentence.of("cell.noted", TreeSentences.arrival(node), known);
    boardView.show(
        node.board,
        Judge.judge(node.board).lines(),
        cell -> cell == node.cell ? Cue.of("lit") : null);
    shadow.write(value, known);
    button
        .with("aria-label", shadow.say(isChosen ? Sentence.of("tree.chosen", name) : name))
        .with("aria-description", BoardSentences.describe(node.board, shadow.language()))
        .with("aria-expanded", node.isLeaf() ? null : String.valueOf(isOpen))
        .with("aria-current", isCurrent ? "step" : null)
        .setState("aria-disabled", isCut);
    button.getStyle().setProperty("--left", String.valueOf(layout.left(node)));
    if (node.parent != null) {
      edge.with("class", isCut ? "cut" : isChosen ? "chosen" : null)
          .with("d", curve(layout.left(node.parent), layout.left(node)));
    }
  }

  /** From the parent's middle at the top of the gap to the child's at the bottom. */
  private static String curve(int parentLeft, int childLeft) {
    int from = parentLeft + TreeLayout.COLUMN / 2;
    int to = childLeft + TreeLayout.COLUMN / 2;
    return "M" + from + " 0C" + from + " 6 " + to + " 4 " + to + " 10";
  }
}
