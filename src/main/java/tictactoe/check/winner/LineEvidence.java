package tictactoe.check.winner;

import java.util.ArrayList;
import java.util.List;
import tictactoe.check.convention.CellSets;
import tictactoe.core.Mark;
import tictactoe.core.Result;

/** What a function's answers show about the cells that it takes for a line. */
final class LineEvidence {
  private final List<MarkedAnswer> answers;
  private final List<Integer> falseLinesOfX;
  private final List<Integer> falseLinesOfO;
  private final int linesSeenOfX;
  private final int linesSeenOfO;

  LineEvidence(List<MarkedAnswer> answers) {
    this.answers = answers;
    falseLinesOfX = findFalseLines(Mark.X);
    falseLinesOfO = findFalseLines(Mark.O);
    linesSeenOfX = findLinesSeen(Mark.X);
    linesSeenOfO = findLinesSeen(Mark.O);
  }

  /** The smallest sets of two or three cells that win for a side on every open board. */
  private List<Integer> findFalseLines(Mark side) {
    boolean[] isHeldInVain = new boolean[CellSets.ALL + 1];
    for (MarkedAnswer answer : answers) {
      if (!answer.claimedAFalseWin() && answer.result() == Result.OPEN) {
        isHeldInVain[answer.position().cellsOf(side)] = true;
      }
    }
    // A set is held wherever a set with one more cell is.
    for (int cells = CellSets.ALL; cells >= 0; cells--) {
      for (int cell = 0; cell < CellSets.CELLS; cell++) {
        isHeldInVain[cells] |= isHeldInVain[cells | 1 << cell];
      }
    }
    List<Integer> found = new ArrayList<>();
    for (int cells = 0; cells <= CellSets.ALL; cells++) {
      boolean isCandidate = Integer.bitCount(cells) <= 3 && CellSets.linesIn(cells) == 0;
      if (isCandidate && !isHeldInVain[cells] && firstWithin(found, cells) < 0) {
        found.add(cells);
      }
    }
    found.removeIf(cells -> Integer.bitCount(cells) < 2);
    return found;
  }

  /** A line is seen if it was noticed on some board where nothing else could end the game. */
  private int findLinesSeen(Mark side) {
    int seen = 0;
    for (MarkedAnswer answer : answers) {
      if (answer.winner() == side && !answer.overlookedAWin() && !answer.position().isFull()) {
        int lines = answer.position().linesOf(side);
        boolean falseLine = falseLineOf(side, answer) > 0;
        boolean byOpponent = falseLineOf(side.opponent(), answer) > 0;
        seen |= Integer.bitCount(lines) == 1 && !falseLine && !byOpponent ? lines : 0;
      }
    }
    return seen;
  }

  boolean isOnAMissedLine(MarkedAnswer answer) {
    return answer.overlookedAWin()
        && (answer.position().linesOf(answer.winner()) & linesSeen(answer.winner())) == 0;
  }

  /** Whether a side is never seen to win on the line with these cells. */
  boolean misses(Mark side, int cells) {
    return (CellSets.linesIn(cells) & linesSeen(side)) == 0;
  }

  /** The cells that were taken for a line on this board, or 0 if that is not what happened. */
  int falseLineBehind(MarkedAnswer failure) {
    if (!failure.claimedAFalseWin()) {
      return 0;
    }
    return Math.max(0, Math.max(falseLineOf(Mark.X, failure), falseLineOf(Mark.O, failure)));
  }

  /** Whether failures like this one all have a blank line, and some blank line always fails. */
  boolean comesWithBlankLines(MarkedAnswer failure) {
    int blankInAFailure = 0;
    int blankInAPass = 0;
    for (MarkedAnswer answer : answers) {
      if (answer.expected() != failure.expected() || isOnAMissedLine(answer)) {
        continue;
      }
      int blank = answer.position().linesOf(Mark.BLANK);
      if (!answer.failed()) {
        blankInAPass |= blank;
      } else if (blank == 0 && answer.claim() == failure.claim() && falseLineBehind(answer) == 0) {
        return false;
      } else {
        blankInAFailure |= blank;
      }
    }
    return (failure.position().linesOf(Mark.BLANK) & blankInAFailure & ~blankInAPass) != 0;
  }

  private int linesSeen(Mark side) {
    return side == Mark.X ? linesSeenOfX : linesSeenOfO;
  }

  private int falseLineOf(Mark side, MarkedAnswer answer) {
    List<Integer> candidates = side == Mark.X ? falseLinesOfX : falseLinesOfO;
    return firstWithin(candidates, answer.position().cellsOf(side));
  }

  /** The first of the sets that lies within these cells, or -1. */
  private static int firstWithin(List<Integer> sets, int cells) {
    for (int i = 0; i < sets.size(); i++) {
      if (CellSets.include(cells, sets.get(i))) {
        return sets.get(i);
      }
    }
    return -1;
  }
}
