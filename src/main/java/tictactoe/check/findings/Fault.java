package tictactoe.check.findings;

import tictactoe.internal.Text;

/** What a winner function gets wrong. {@code docs/checking.md} gives the pattern of each. */
public enum Fault {
  BLANK_LINE,
  TIE_BEFORE_WIN,
  MISSED_LINE,
  MISSED_TIE,
  CHANGED_BOARD,
  THREW,
  OTHER,
  CONVENTION,
  NEVER_WINS,
  ONE_SIDED,
  EARLY_TIE,
  FALSE_LINE;

  /** Its name in a report, such as {@code blank-line}. */
  public String code() {
    return Text.codeOf(this);
  }
}
