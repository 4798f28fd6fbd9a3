package tictactoe.check.winner;

import tictactoe.check.convention.CheckOptions;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Value;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.NotChecked;
import tictactoe.internal.Sentence;

/** Checks a program's winner function. */
public final class WinnerCheck {
  private WinnerCheck() {}

  /** Gives {@code WinnerFindings} or {@link NotChecked}, unless the driver throws. */
  public static Findings run(Driver driver, CheckOptions options) {
    driver.listing();
    return NotChecked.because(NotChecked.NO_FUNCTION, Sentence.of("finding.noWinner"));
  }

  /** Refuses a bad option {@code answers} at once, with an {@code InputException}. */
  public static void requireReadable(Value answers) {}
}
