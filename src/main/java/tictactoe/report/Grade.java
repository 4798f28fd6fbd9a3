package tictactoe.report;

import tictactoe.check.Verdict;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;

/** A result as a person sees it, with a pass on functions alone told from that of a whole game. */
public enum Grade {
  PASS("report.pass"),
  UNPLAYED("report.passUnplayed"),
  FAIL("report.fail"),
  NOT_CHECKED("report.notChecked");

  private final String key;

  Grade(String key) {
    this.key = key;
  }

  public static Grade of(Verdict verdict) {
    return switch (verdict.result()) {
      case PASS -> verdict.passedUnplayed() ? UNPLAYED : PASS;
      case FAIL -> FAIL;
      case NOT_CHECKED -> NOT_CHECKED;
    };
  }

  /** Its name in a style sheet. */
  public String code() {
    return Text.codeOf(this);
  }

  /** In a few words. */
  public Sentence sentence() {
    return Sentence.of(key);
  }
}
