package tictactoe.teach;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Refusals.assertRefused;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.app.lesson.TreeSentences;
import tictactoe.core.Board;
import tictactoe.core.Mark;
import tictactoe.core.Rules;
import tictactoe.support.Oracle;

class GameTreeTest {
  private static final int UNBOUNDED = 1000;

  @Test
  void theEmptyBoardHasThePublishedCounts() {
    assertThat(new GameTree(Board.empty(), Mark.X, false, Scoring.ONE).root().size())
        .isEqualTo(549_946);
    assertThat(new GameTree(Board.empty(), Mark.X, true, Scoring.ONE).root().size())
        .isEqualTo(18_297);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyStepIsThatOfAPlainSearch(boolean prunes) {
    List<String> boards = new ArrayList<>(new TreeSet<>(Oracle.CLASSIC.reachable('X')));
    boards.removeIf(cells -> Oracle.blanks(cells).length > 6);
    Collections.shuffle(boards, new Random(9));
    for (String cells : boards.subList(0, 150)) {
      List<String> steps = new ArrayList<>();
      int value = search(cells, -UNBOUNDED, UNBOUNDED, prunes, steps);
      Board board = Oracle.CLASSIC.board(cells);
      Mark mover = Oracle.mover(cells) == 'X' ? Mark.X : Mark.O;
      GameTree tree = new GameTree(board, mover, prunes, Scoring.ONE);
      assertThat(tree.root().stepOut()).isEqualTo(steps.size());
      assertThat(tree.root().value()).isEqualTo(value);
      TreeSentences sentences = new TreeSentences(tree, Mark.X);
      int visited = 0;
      for (int step = 1; step <= steps.size(); step++) {
        GameTree.Node node = tree.at(step);
        visited += steps.get(step - 1).startsWith("in") ? 1 : 0;
        assertThat((step == node.stepIn ? "in " : "out ") + node.board)
            .isEqualTo(steps.get(step - 1));
        assertThat(sentences.count(step).toString().replace(",", ""))
            .contains(": " + visited + " of");
        assertTrueOf(node, sentences.known(node, 0).toString());
      }
    }
  }

  /** A label may be only a bound, but it must be true. */
  private static void assertTrueOf(GameTree.Node node, String label) {
    String cells = node.board.toString().replace("/", "");
    int exact = search(cells, -UNBOUNDED, UNBOUNDED, false, new ArrayList<>());
    int shown = label.endsWith("−1") ? -1 : label.endsWith("+1") ? 1 : 0;
    assertThat(exact)
        .isBetween(label.startsWith("≤") ? -1 : shown, label.startsWith("≥") ? 1 : shown);
  }

  private static int search(String cells, int alpha, int beta, boolean prunes, List<String> steps) {
    steps.add("in " + Oracle.CLASSIC.canonical(cells));
    char mover = Oracle.mover(cells);
    int best = mover == 'X' ? -UNBOUNDED : UNBOUNDED;
    if (Oracle.CLASSIC.result(cells).equals("open")) {
      for (int cell : Oracle.blanks(cells)) {
        int value = search(Oracle.with(cells, cell, mover), alpha, beta, prunes, steps);
        best = mover == 'X' ? Math.max(best, value) : Math.min(best, value);
        alpha = mover == 'X' ? Math.max(alpha, best) : alpha;
        beta = mover == 'O' ? Math.min(beta, best) : beta;
        if (prunes && alpha >= beta) {
          break;
        }
      }
    } else {
      best = Oracle.CLASSIC.value(cells, mover);
    }
    steps.add("out " + Oracle.CLASSIC.canonical(cells));
    return best;
  }

  @ParameterizedTest
  @EnumSource(Scoring.class)
  void everyLabelIsTrueUnderEachScoringAndForEitherMaximizer(Scoring scoring) {
    for (String cells : List.of("X.O.X..O.", "XOXO...X.", "X...O.O.X", "XO..X...O")) {
      Mark mover = Oracle.mover(cells) == 'X' ? Mark.X : Mark.O;
      for (boolean prunes : List.of(false, true)) {
        GameTree tree = new GameTree(Oracle.CLASSIC.board(cells), mover, prunes, scoring);
        assertThat(tree.root().value()).isEqualTo(exactScore(cells, 0, scoring));
        assertLabels(tree.root(), new TreeSentences(tree, Mark.X), 1, scoring);
        assertLabels(tree.root(), new TreeSentences(tree, Mark.O), -1, scoring);
      }
    }
  }

  private static void assertLabels(
      GameTree.Node node, TreeSentences sentences, int sign, Scoring scoring) {
    if (node.isCut()) {
      return;
    }
    int exact = exactScore(node.board.toString().replace("/", ""), node.depth(), scoring);
    String label = sentences.known(node, 0).toString();
    int shown = Integer.parseInt(label.replaceAll("[≤≥ ]", "").replace('−', '-'));
    assertThat(sign * exact)
        .as("%s is labelled %s", node.board, label)
        .isBetween(label.startsWith("≤") ? -10 : shown, label.startsWith("≥") ? 10 : shown);
    if (!node.isLeaf() && !label.startsWith("≤") && !label.startsWith("≥")) {
      assertThat(node.children())
          .filteredOn(GameTree.Node::isChosen)
          .map(move -> exactScore(move.board.toString().replace("/", ""), move.depth(), scoring))
          .isSubsetOf(exact)
          .hasSizeBetween(node.parent == null ? 1 : 0, 1);
    }
    node.children().forEach(child -> assertLabels(child, sentences, sign, scoring));
  }

  private static int exactScore(String cells, int depth, Scoring scoring) {
    char mover = Oracle.mover(cells);
    if (!Oracle.CLASSIC.result(cells).equals("open")) {
      int win = scoring == Scoring.ONE ? 1 : scoring == Scoring.TEN ? 10 : 10 - depth;
      return win * Oracle.CLASSIC.value(cells, mover);
    }
    IntStream scores =
        IntStream.of(Oracle.blanks(cells))
            .map(cell -> exactScore(Oracle.with(cells, cell, mover), depth + 1, scoring));
    return (mover == 'X' ? scores.max() : scores.min()).orElseThrow();
  }

  @Test
  void refusesAPositionThatIsTooLarge() {
    assertRefused(
        () -> new GameTree(Board.empty(Rules.of(4, 4)), Mark.X, true, Scoring.ONE),
        "too-large",
        "16 empty cells, and the most is 9");
  }
}
