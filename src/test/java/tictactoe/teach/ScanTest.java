package tictactoe.teach;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tictactoe.app.lesson.ScanSentences;
import tictactoe.core.Board;
import tictactoe.core.Judge;
import tictactoe.core.Line;
import tictactoe.notation.Notation;
import tictactoe.support.Oracle;

class ScanTest {
  @Test
  void theLastStepAgreesWithTheJudgeOnEveryFilling() {
    for (String cells : Oracle.CLASSIC.fillings()) {
      Board board = Oracle.CLASSIC.board(cells);
      Scan scan = new Scan(board, false, true);
      Line line = scan.line(scan.stepCount());
      Scan.Finding finding = scan.finding(scan.stepCount());
      String found = finding == Scan.Finding.WIN ? board.at(line.first()).name() : finding.name();
      assertThat(found).as(cells).isEqualTo(Judge.judge(board).result().name());
    }
  }

  @Test
  void offersBothOrders() {
    assertThat(new Scan(Board.empty(), false, true).lines())
        .map(ScanSentences::cells)
        .containsExactly("0 1 2", "3 4 5", "6 7 8", "0 3 6", "1 4 7", "2 5 8", "0 4 8", "2 4 6");
    assertThat(new Scan(Board.empty(), true, true).lines())
        .map(ScanSentences::cells)
        .containsExactly("0 4 8", "2 4 6", "0 3 6", "1 4 7", "2 5 8", "0 1 2", "3 4 5", "6 7 8");
  }

  @Test
  void withoutTheTestBlanksWin() {
    Board board = Notation.parse(".XO/.OX/..O");
    Scan buggy = new Scan(board, false, false);
    assertThat(buggy.stepCount()).isEqualTo(4);
    assertThat(ScanSentences.outcome(buggy, Judge.judge(board))).hasToString("“space” wins!");
    Scan right = new Scan(board, false, true);
    assertThat(ScanSentences.explain(right, 4))
        .asString()
        .contains("0 3 6 match, but they are blank");
    assertThat(right.finding(right.stepCount())).isEqualTo(Scan.Finding.OPEN);
  }
}
