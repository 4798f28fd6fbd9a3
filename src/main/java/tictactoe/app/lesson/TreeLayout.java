package tictactoe.app.lesson;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tictactoe.teach.GameTree.Node;

/**
 * Where each shown position of a tree goes across the page, in columns of one board's width.
 *
 * <p>The top levels are drawn as in a textbook: a column for each end of a branch, and each parent
 * midway over its children. If that is too wide, it is squeezed, down to the widest level. A branch
 * that is opened further hangs below its parent, so that what is above it stays still.
 */
public final class TreeLayout {
  /** A position's place is in hundredths of a column. */
  public static final int COLUMN = 100;

  /** A tree is made wider than this only where one level needs it. */
  private static final int ROOMY_COLUMNS = 10;

  private final OpenBranches branches;
  private final Map<Node, Integer> places = new HashMap<>();
  private final int columns;
  private int branchEnds;

  public TreeLayout(OpenBranches branches) {
    this.branches = branches;
    List<List<Node>> levels = branches.levels();
    placeAsInATextbook(levels.get(0).get(0));
    int needed = Math.min(branchEnds, ROOMY_COLUMNS);
    for (List<Node> level : levels) {
      needed = Math.max(needed, level.size());
    }
    columns = needed;
    for (List<Node> level : levels) {
      place(level);
    }
  }

  /** The width of the whole tree. */
  public int columns() {
    return columns;
  }

  /** How far a position's left edge is from the tree's. */
  public int left(Node node) {
    return Objects.requireNonNull(places.get(node));
  }

  private void placeAsInATextbook(Node node) {
    if (node.depth() >= branches.openLevels() || !branches.isOpen(node)) {
      places.put(node, COLUMN * branchEnds++);
      return;
    }
    List<Node> children = node.children();
    for (Node child : children) {
      placeAsInATextbook(child);
    }
    places.put(node, (left(children.get(0)) + left(children.get(children.size() - 1))) / 2);
  }

  /**
   * Moves a level's positions apart until none overlap. Pushing them only rightwards or only
   * leftwards would be lopsided, so each takes the mean of the two, kept within the tree's width.
   */
  private void place(List<Node> level) {
    int count = level.size();
    int[] pushedRight = new int[count];
    int[] pushedLeft = new int[count];
    for (int i = 0; i < count; i++) {
      int wanted = wantedPlace(level.get(i));
      pushedRight[i] = i == 0 ? wanted : Math.max(wanted, pushedRight[i - 1] + COLUMN);
      pushedLeft[i] = wanted;
    }
    for (int i = count - 2; i >= 0; i--) {
      pushedLeft[i] = Math.min(pushedLeft[i], pushedLeft[i + 1] - COLUMN);
    }
    for (int i = 0; i < count; i++) {
      int mean = (pushedRight[i] + pushedLeft[i]) / 2;
      int rightmost = (columns - count + i) * COLUMN;
      places.put(level.get(i), Math.max(i * COLUMN, Math.min(mean, rightmost)));
    }
  }

  private int wantedPlace(Node node) {
    if (node.parent == null || node.depth() <= branches.openLevels()) {
      return (left(node) + COLUMN / 2) * columns / branchEnds - COLUMN / 2;
    }
    List<Node> siblings = node.parent.children();
    int fromMiddle = siblings.indexOf(node) * COLUMN - (siblings.size() - 1) * COLUMN / 2;
    return left(node.parent) + fromMiddle;
  }
}
