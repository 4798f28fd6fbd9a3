package tictactoe.check.winner;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Replies;
import tictactoe.check.convention.CellSets;
import tictactoe.check.driver.Value;
import tictactoe.check.findings.Fault;
import tictactoe.core.Mark;
import tictactoe.core.Result;

/**
 * The fault behind the simplest failure. It is named from the pattern of all the answers, never
 * from source text, and only where that pattern shows it.
 *
 * @param cells the line that is missed or the false one, as {@link CellSets}; else 0
 * @param side the only side that the fault concerns, or null if it is not about one side
 */
record Diagnosis(Fault fault, int cells, @Nullable Mark side) {
  static Diagnosis of(Fault fault) {
    return new Diagnosis(fault, 0, null);
  }

  /** Takes a sheet of all boards, with at least one failure. */
  static Diagnosis of(Marksheet sheet) {
    MarkedAnswer first = sheet.failures.get(0);
    if (!Replies.answered(first.reply())) {
      return of(Fault.THREW);
    }
    if (first.changedBoard()) {
      return of(Fault.CHANGED_BOARD);
    }
    if (first.result() == Result.OPEN && first.claim() == Claim.TIE) {
      // An answer that is no word for a tie is known for one only if every tie gets it.
      boolean saysTie = AnswerWords.saysTie(sheet.reading.source().wholeOf(first.reply()));
      return of(saysTie || sheet.isRightOnTies() ? Fault.EARLY_TIE : Fault.OTHER);
    }
    if (neverWins(sheet)) {
      return of(Fault.NEVER_WINS);
    }
    for (Mark side : List.of(Mark.X, Mark.O)) {
      if (first.winner() == side.opponent() && onlyWins(side, sheet)) {
        return new Diagnosis(Fault.ONE_SIDED, 0, side.opponent());
      }
    }
    if (first.expected() == Result.TIE && first.claim() == Claim.OPEN) {
      return of(Fault.MISSED_TIE);
    }
    return byLines(sheet, first);
  }

  private static Diagnosis byLines(Marksheet sheet, MarkedAnswer first) {
    LineEvidence lines = new LineEvidence(sheet.answers);
    if (sheet.winsNoticed() != 0 && lines.isOnAMissedLine(first)) {
      int line = CellSets.ofFirst(first.position().linesOf(first.winner()));
      boolean bothSides = lines.misses(first.winner().opponent(), line);
      return new Diagnosis(Fault.MISSED_LINE, line, bothSides ? null : first.winner());
    }
    Claim tie = sheet.ties ? Claim.TIE : Claim.OPEN;
    if (first.position().isFull() && first.overlookedAWin() && first.claim() == tie) {
      return of(Fault.TIE_BEFORE_WIN);
    }
    int falseLine = lines.falseLineBehind(first);
    if (falseLine != 0) {
      boolean isThreeCells = Integer.bitCount(falseLine) == 3;
      return new Diagnosis(isThreeCells ? Fault.FALSE_LINE : Fault.OTHER, falseLine, null);
    }
    return of(lines.comesWithBlankLines(first) ? Fault.BLANK_LINE : Fault.OTHER);
  }

  private static boolean neverWins(Marksheet sheet) {
    for (MarkedAnswer answer : sheet.answers) {
      Value given = answer.reply().value();
      if (!answer.claim().isNoWin() || given.isTrue() || given.asInt() == 1) {
        return false;
      }
    }
    return true;
  }

  /** Whether this side's wins are noticed, and the other's are all overlooked or given to it. */
  private static boolean onlyWins(Mark side, Marksheet sheet) {
    boolean noticed = false;
    for (MarkedAnswer answer : sheet.answers) {
      noticed |= answer.winner() == side && !answer.wrong();
      boolean denied = answer.overlookedAWin() || answer.claim() == Claim.winFor(side);
      if (answer.winner() == side.opponent() && !denied) {
        return false;
      }
    }
    return noticed;
  }
}
