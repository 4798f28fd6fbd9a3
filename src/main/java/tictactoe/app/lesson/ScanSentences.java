package tictactoe.app.lesson;

import tictactoe.core.Board;
import tictactoe.core.Line;
import tictactoe.core.Verdict;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.notation.internal.BoardSentences;
import tictactoe.teach.Scan;

/** A scan's steps put into words. */
public final class ScanSentences {
  private ScanSentences() {}

  /** Why a step does or does not find a winner. */
  public static Sentence explain(Scan scan, int step) {
    if (step == 0) {
      return Sentence.of("scan.start", scan.lines().size());
    }
    String key = "scan." + Text.lowerCase(scan.finding(step).name());
    Line line = scan.line(step);
    return line == null
        ? Sentence.of(key)
        : Sentence.of(key, cells(line), scan.board().at(line.first()));
  }

  /** The status after the last step. */
  public static Sentence outcome(Scan scan, Verdict verdict) {
    return scan.finding(scan.stepCount()) == Scan.Finding.BLANKS_WIN
        ? Sentence.of("status.wins", Sentence.of("scan.space"))
        : BoardSentences.status(scan.board(), verdict);
  }

  /** A line's cell numbers, between spaces. */
  public static String cells(Line line) {
    StringBuilder text = new StringBuilder();
    for (int cell : line.cells()) {
      text.append(' ').append(cell);
    }
    return text.toString().trim();
  }

  /** What a line's cells hold. */
  public static String marks(Board board, Line line) {
    StringBuilder text = new StringBuilder();
    for (int cell : line.cells()) {
      text.append(board.at(cell).symbol());
    }
    return text.toString();
  }
}
