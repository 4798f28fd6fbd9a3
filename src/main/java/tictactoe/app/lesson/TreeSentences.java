package tictactoe.app.lesson;

import tictactoe.core.Judge;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;
import tictactoe.teach.GameTree;
import tictactoe.teach.Scoring;
import tictactoe.teach.Window;

/**
 * A game tree's steps and values put into words. Until the reader takes the first step, which is to
 * say at step 0, the tree shows the finished search.
 */
public final class TreeSentences {
  private final GameTree tree;
  private final Mark maximizer;

  /** The tree scores from X's side. If O is the maximizer, every score is told negated. */
  public TreeSentences(GameTree tree, Mark maximizer) {
    this.tree = tree;
    this.maximizer = maximizer;
  }

  /** What a step does. */
  public Sentence explain(int step) {
    if (step == 0) {
      return Sentence.of("tree.start");
    }
    GameTree.Node node = tree.at(step);
    Sentence arrival = arrival(node);
    if (step == node.stepIn) {
      return node.isLeaf()
          ? Sentence.of("both", arrival, BoardSentences.result(Judge.winner(node.board)))
          : Sentence.of("both", arrival, Sentence.of("status.toMove", node.mover));
    }
    int cuts = 0;
    for (GameTree.Node child : node.children()) {
      cuts += child.isCut() ? 1 : 0;
    }
    String key = node.isLeaf() ? "tree.leaf" : cuts > 0 ? "tree.pruned" : "tree.done";
    return Sentence.of("both", arrival, Sentence.of(key, value(node), cuts));
  }

  /** The move that leads to a position. */
  public static Sentence arrival(GameTree.Node node) {
    return node.parent == null
        ? Sentence.of("tree.root")
        : Sentence.of(
            "tree.move",
            node.mover.opponent(),
            BoardSentences.place(node.board.rules(), node.cell));
  }

  /** Whether a position's value, or that it is cut, is shown at a step. */
  public static boolean isKnown(GameTree.Node node, int step) {
    return step == 0 || step >= node.stepOut();
  }

  /** What is known of a position at a step: its value, that it is cut, or nothing yet. */
  public Sentence known(GameTree.Node node, int step) {
    if (!isKnown(node, step)) {
      return Sentence.of("text", "?");
    }
    return node.isCut() ? Sentence.of("tree.cut") : Sentence.of("text", value(node));
  }

  /** How a side chooses among its moves. The gap for the window is left empty. */
  public Sentence choice(Mark mover) {
    if (maximizer == Mark.X) {
      return Sentence.of(mover == Mark.X ? "tree.max" : "tree.min", "");
    }
    return Sentence.of(mover == Mark.O ? "tree.maxO" : "tree.minX", "");
  }

  /** A position's alpha and beta at a step. */
  public Sentence window(GameTree.Node node, int step) {
    Window window = node.windowAt(step == 0 ? node.stepOut() : step);
    return Sentence.of(
        "tree.window",
        score(window.sureFor(maximizer)),
        score(window.sureFor(maximizer.opponent())));
  }

  /** What the scores mean. */
  public Sentence legend() {
    Scoring scoring = tree.scoring();
    if (scoring == Scoring.DEPTH) {
      return Sentence.of("tree.legendDepth", maximizer, maximizer.opponent());
    }
    return scoring == Scoring.ONE && maximizer == Mark.X
        ? Sentence.of("tree.legend")
        : Sentence.of(
            "tree.legendScores", maximizer, maximizer.opponent(), scoring.score(Result.X, 0));
  }

  /** How many positions have been visited. */
  public Sentence count(int step) {
    Object total = BoardSentences.number(tree.root().size());
    if (step == 0) {
      return Sentence.of("tree.total", total);
    }
    GameTree.Node node = tree.at(step);
    // Each position so far has had two steps, except those that are still open, which had one.
    int open = step == node.stepIn ? node.depth() + 1 : node.depth();
    return Sentence.of("tree.count", BoardSentences.number((step + open) / 2), total);
  }

  /** A value that is only a bound is written as one. */
  private String value(GameTree.Node node) {
    if (!node.isUpperBound() && !node.isLowerBound()) {
      return score(node.value());
    }
    boolean isAtMost = node.isUpperBound() == (maximizer == Mark.X);
    return (isAtMost ? "≤ " : "≥ ") + score(node.value());
  }

  private String score(int valueForX) {
    int value = maximizer == Mark.X ? valueForX : -valueForX;
    String sign = value > 0 ? "+" : value < 0 ? "−" : "";
    return Math.abs(value) == Window.INFINITY ? sign + "∞" : sign + Math.abs(value);
  }
}
