package tictactoe.check.winner;

import tictactoe.check.convention.CheckOptions;
import tictactoe.check.findings.WinnerFindings;
import tictactoe.core.InputException;
import tictactoe.internal.ErrorCodes;

/** Marks a program's output: one answer a line, in the order of all boards. */
public final class RecordedAnswers {
  private RecordedAnswers() {}

  /**
   * Marks the output.
   *
   * @throws InputException {@code bad-answers} or {@code too-large}
   */
  public static WinnerFindings check(String output, CheckOptions options) {
    throw new InputException(ErrorCodes.BAD_ANSWERS, "error.answers");
  }
}
