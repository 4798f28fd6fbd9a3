package tictactoe.teach;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Board;
import tictactoe.core.InputException;
import tictactoe.core.Judge;
import tictactoe.core.Mark;
import tictactoe.core.Result;

/**
 * The tree that minimax searches, made on demand. The search takes two steps for each position that
 * it visits, one in and one out, numbered from 1.
 */
public final class GameTree {
  private static final int NO_MOVE = -1;

  private final boolean prunes;
  private final Scoring scoring;
  private final MemoizedSearch search;
  private final Node root;

  /**
   * The tree below a board, searched by alpha-beta if it prunes, and otherwise by plain minimax.
   *
   * @throws InputException {@code too-large} if the board has too many empty cells
   */
  public GameTree(Board board, Mark mover, boolean prunes, Scoring scoring) {
    this.prunes = prunes;
    this.scoring = scoring;
    search = new MemoizedSearch(board, prunes, scoring);
    root = new Node(null, NO_MOVE, board, mover, Window.WIDEST, 1);
  }

  public Node root() {
    return root;
  }

  public boolean prunes() {
    return prunes;
  }

  public Scoring scoring() {
    return scoring;
  }

  /** The position that a step goes into or comes out of. Before the first step, it is the root. */
  public Node at(int step) {
    Node node = root;
    while (step > node.stepIn && step < node.stepOut()) {
      for (Node child : node.children()) {
        if (!child.isCut() && child.stepIn <= step) {
          node = child;
        }
      }
    }
    return node;
  }

  /** A position as the search meets it. */
  public final class Node {
    /** The position one move earlier, or null at the root. */
    public final @Nullable Node parent;

    /** The move that leads here from the parent. */
    public final int cell;

    public final Board board;

    /** Whose turn it is here. */
    public final Mark mover;

    /** The step at which the search enters this position. */
    public final int stepIn;

    private final Window window;
    private @Nullable List<Node> children;

    private Node(
        @Nullable Node parent, int cell, Board board, Mark mover, Window window, int stepIn) {
      this.parent = parent;
      this.cell = cell;
      this.board = board;
      this.mover = mover;
      this.window = window;
      this.stepIn = stepIn;
    }

    /** Whether the window had closed before the search got here, so that it never does. */
    public boolean isCut() {
      return window.isClosed();
    }

    /** Whether the game is over here. */
    public boolean isLeaf() {
      return Judge.winner(board) != Result.OPEN;
    }

    /** How many positions the search visits from here, this one included. */
    public int size() {
      return isCut() ? 0 : search.search(board, mover, window).size();
    }

    /** What the search returns. At the edge of the window it may be only a bound. */
    public int value() {
      return search.search(board, mover, window).value();
    }

    /** Whether the true value may be less than {@link #value}: the search failed low. */
    public boolean isUpperBound() {
      return !isLeaf() && value() <= window.alpha() && value() > -largestScore();
    }

    /** Whether the true value may be more than {@link #value}: the search failed high. */
    public boolean isLowerBound() {
      return !isLeaf() && value() >= window.beta() && value() < largestScore();
    }

    /** The step at which the search leaves this position with its value. */
    public int stepOut() {
      return stepIn + 2 * size() - 1;
    }

    /** How many moves lead here from the root. */
    public int depth() {
      return parent == null ? 0 : parent.depth() + 1;
    }

    /** This position's window, as narrowed by each move whose search has ended by a step. */
    public Window windowAt(int step) {
      Window narrowed = window;
      for (Node child : children()) {
        if (!child.isCut() && child.stepOut() <= step) {
          narrowed = narrowed.narrowedBy(mover, child.value());
        }
      }
      return narrowed;
    }

    /** Whether the search chooses this move: the first that gives its parent an exact value. */
    public boolean isChosen() {
      if (parent == null || isCut() || parent.isUpperBound() || parent.isLowerBound()) {
        return false;
      }
      return value() == parent.value() && parent.windowAt(stepIn).sureFor(parent.mover) != value();
    }

    /** The position after each move, in ascending order of cells, those that are cut included. */
    public List<Node> children() {
      if (children == null) {
        children = isLeaf() || isCut() ? List.of() : makeChildren();
      }
      return children;
    }

    private List<Node> makeChildren() {
      List<Node> made = new ArrayList<>();
      Window narrowed = window;
      int step = stepIn + 1;
      for (int move : board.blanks()) {
        Board after = board.with(move, mover);
        Node child =
            new Node(this, move, after, mover.opponent(), search.handedDown(narrowed), step);
        made.add(child);
        step += 2 * child.size();
        if (!child.isCut()) {
          narrowed = narrowed.narrowedBy(mover, child.value());
        }
      }
      return made;
    }

    /** No game from here scores more than a win on the next move. */
    private int largestScore() {
      return scoring.score(Result.X, depth() + 1);
    }
  }
}
