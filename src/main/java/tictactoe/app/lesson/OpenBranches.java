package tictactoe.app.lesson;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.InputException;
import tictactoe.teach.GameTree;
import tictactoe.teach.GameTree.Node;

/**
 * Which positions of a tree show their moves. Those in the top levels do until the reader closes
 * them. Below those, one branch is open at a time, so that no tree ever outgrows the page.
 */
public final class OpenBranches {
  /** The most boards that are open at first: enough for three levels below the empty board. */
  private static final int MAX_BOARDS = 600;

  private final GameTree tree;
  private final int openLevels;
  private final List<Node> closedByReader = new ArrayList<>();

  /** The deepest position of the one branch that is open below the top levels. */
  private @Nullable Node branchEnd;

  /**
   * A tree with so many levels open below its root.
   *
   * @throws InputException {@code too-large} if those levels hold too many boards
   */
  public OpenBranches(GameTree tree, int openLevels) {
    this.tree = tree;
    this.openLevels = openLevels;
    int boards = 0;
    int depth = 0;
    for (List<Node> level = List.of(tree.root()); !level.isEmpty(); level = below(level)) {
      boards += level.size();
      if (boards > MAX_BOARDS) {
        throw InputException.tooLarge("error.expandTooLarge", MAX_BOARDS, depth - 1);
      }
      depth++;
    }
  }

  /** How many levels were open at first. */
  public int openLevels() {
    return openLevels;
  }

  /** The positions that are shown, a list for each depth from the root down. */
  public List<List<Node>> levels() {
    List<List<Node>> levels = new ArrayList<>();
    for (List<Node> level = List.of(tree.root()); !level.isEmpty(); level = below(level)) {
      levels.add(level);
    }
    return levels;
  }

  public boolean isOpen(Node node) {
    boolean wanted = isInTopLevels(node) ? !closedByReader.contains(node) : isOnBranch(node);
    return wanted && !node.children().isEmpty();
  }

  /** Whether a position is on the way to the one that was last opened or stepped to. */
  public boolean isOnBranch(Node node) {
    for (Node above = branchEnd; above != null; above = above.parent) {
      if (above.equals(node)) {
        return true;
      }
    }
    return false;
  }

  /** Opens a position that is closed, or closes one that is open. */
  public void toggle(Node node) {
    if (!isOpen(node)) {
      reveal(node);
    } else if (isInTopLevels(node)) {
      closedByReader.add(node);
    } else {
      branchEnd = node.parent;
    }
  }

  /** Opens a position and all those above it. */
  public void reveal(Node node) {
    branchEnd = node;
    for (Node above = node; above != null; above = above.parent) {
      closedByReader.remove(above);
    }
  }

  private boolean isInTopLevels(Node node) {
    return node.depth() < openLevels;
  }

  private List<Node> below(List<Node> level) {
    List<Node> below = new ArrayList<>();
    for (Node node : level) {
      if (isOpen(node)) {
        below.addAll(node.children());
      }
    }
    return below;
  }
}
