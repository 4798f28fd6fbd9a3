package tictactoe.web.element.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tictactoe.app.lesson.OpenBranches;
import tictactoe.app.lesson.TreeLayout;
import tictactoe.app.lesson.TreeSentences;
import tictactoe.core.Mark;
import tictactoe.teach.GameTree;
import tictactoe.teach.GameTree.Node;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Scrolling;
import tictactoe.web.element.ShadowTree;

/** The open part of a game tree, drawn level by level in a frame that scrolls if it must. */
final class TreeDiagram {
  /** A wider tree needs the margin for its boards, so its captions go between the levels. */
  private static final int COLUMNS_BESIDE_MARGIN = 14;

  final Element frame;
  private final ShadowTree shadow;
  private final Element sheet;
  private final Consumer<Node> onPress;
  private final List<Level> shown = new ArrayList<>();

  /** The positions at one depth, under their edges and a caption that says who chooses. */
  private final class Level {
    final List<Node> nodes;
    final List<NodeView> views = new ArrayList<>();
    final Element element = sheet.addPart("div", "level");
    final Element caption = element.add("p");
    final Element choice = caption.add("span");
    final Element window = caption.add("span").with("class", "window");
    final Element edges =
        element
            .addSvg("svg")
            .with("class", "edges")
            .with("preserveAspectRatio", "none")
            .with("aria-hidden", "true");

    Level(List<Node> nodes) {
      this.nodes = nodes;
      for (Node node : nodes) {
        views.add(new NodeView(shadow, edges, element, node, onPress));
      }
    }
  }

  TreeDiagram(ShadowTree shadow, Consumer<Node> onPress) {
    this.shadow = shadow;
    this.onPress = onPress;
    frame = shadow.body.addPart("div", "tree");
    sheet = frame.add("div");
  }

  void clear() {
    keepLevels(0);
  }

  void render(GameTree tree, TreeSentences sentences, OpenBranches branches, int step) {
    TreeLayout layout = new TreeLayout(branches);
    showLevels(branches.levels());
    sheet.getStyle().setProperty("--across", String.valueOf(layout.columns()));
    sheet.setClassName(layout.columns() > COLUMNS_BESIDE_MARGIN ? "levels crowded" : "levels");
    reserveHeight(tree, branches, step);
    Node current = step == 0 ? null : tree.at(step);
    for (Level level : shown) {
      level.edges.with("viewBox", "0 0 " + layout.columns() * TreeLayout.COLUMN + " 10");
      Node first = level.nodes.get(0);
      shadow.write(
          level.choice, first.parent == null ? null : sentences.choice(first.parent.mover));
      Node chooser = tree.prunes() ? chooser(level.nodes, branches) : null;
      shadow.write(level.window, chooser == null ? null : sentences.window(chooser, step));
      for (NodeView view : level.views) {
        view.render(step, sentences, layout, branches.isOpen(view.node), view.node.equals(current));
      }
    }
  }

  /** Scrolls the frame, and never the page, to the position that the search is at. */
  void followSearch() {
    Element current = frame.findOrNull("[aria-current]");
    if (current != null) {
      Scrolling.within(frame, current);
    }
  }

  /** Scrolls a frame that is too narrow for the tree to its root. */
  void showRoot() {
    frame.setScrollLeft((frame.getScrollWidth() - frame.getClientWidth()) / 2);
  }

  /** Levels come and go during a search. The frame keeps one height, so the page does not jump. */
  private void reserveHeight(GameTree tree, OpenBranches branches, int step) {
    int deepest = tree.root().board.count(Mark.BLANK);
    int reserved = branches.openLevels() < deepest ? deepest + 1 : 0;
    frame.getStyle().setProperty("--reserved-levels", String.valueOf(reserved));
    frame.setClassName(step == 0 ? "tree" : "tree stepping");
  }

  /** A level that has not changed keeps its elements, and so keeps the focus. */
  private void showLevels(List<List<Node>> levels) {
    int same = 0;
    while (same < Math.min(shown.size(), levels.size())
        && shown.get(same).nodes.equals(levels.get(same))) {
      same++;
    }
    keepLevels(same);
    for (int depth = same; depth < levels.size(); depth++) {
      shown.add(new Level(levels.get(depth)));
    }
  }

  private void keepLevels(int count) {
    while (shown.size() > count) {
      shown.remove(shown.size() - 1).element.remove();
    }
  }

  /** The position whose window a level shows: its only parent, or the one on the open branch. */
  private static @Nullable Node chooser(List<Node> level, OpenBranches branches) {
    for (Node node : level) {
      Node parent = node.parent;
      if (parent != null && (parent.children().equals(level) || branches.isOnBranch(parent))) {
        return parent;
      }
    }
    return null;
  }
}
