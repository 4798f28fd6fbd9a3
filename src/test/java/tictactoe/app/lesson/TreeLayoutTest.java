package tictactoe.app.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tictactoe.core.Mark;
import tictactoe.notation.Notation;
import tictactoe.teach.GameTree;
import tictactoe.teach.GameTree.Node;
import tictactoe.teach.Scoring;

class TreeLayoutTest {
  private static GameTree tree(String board) {
    return new GameTree(Notation.parse(board), Mark.X, true, Scoring.ONE);
  }

  @Test
  void expandOpensSoManyLevels() {
    GameTree tree = new GameTree(Notation.parse("XO./.X./..O"), Mark.X, false, Scoring.ONE);
    assertThat(new OpenBranches(tree, 0).levels()).map(List::size).containsExactly(1);
    assertThat(new OpenBranches(tree, 2).levels()).map(List::size).containsExactly(1, 5, 20);
    assertThat(new OpenBranches(tree, 9).levels().stream().mapToInt(List::size).sum())
        .isEqualTo(tree.root().size());
  }

  @Test
  void aParentIsMidwayOverItsChildren() {
    GameTree tree = tree("XOX/O.O/.X.");
    TreeLayout layout = new TreeLayout(new OpenBranches(tree, 9));
    List<Node> moves = tree.root().children();
    assertThat(layout.left(tree.root()))
        .isEqualTo((layout.left(moves.get(0)) + layout.left(moves.get(2))) / 2);
  }

  @Test
  void howeverBranchesAreOpenedNoBoardsOverlapOrLeaveTheSheet() {
    Random random = new Random(11);
    for (int expand = 0; expand <= 3; expand++) {
      OpenBranches branches = new OpenBranches(tree("XO./.../..."), expand);
      for (int press = 0; press < 60; press++) {
        List<Node> shown = branches.levels().stream().flatMap(List::stream).toList();
        branches.toggle(shown.get(random.nextInt(shown.size())));
        TreeLayout layout = new TreeLayout(branches);
        for (List<Node> level : branches.levels()) {
          int free = 0;
          for (Node node : level) {
            assertThat(layout.left(node)).isGreaterThanOrEqualTo(free);
            free = layout.left(node) + TreeLayout.COLUMN;
          }
          assertThat(free).isLessThanOrEqualTo(layout.columns() * TreeLayout.COLUMN);
        }
      }
    }
  }
}
