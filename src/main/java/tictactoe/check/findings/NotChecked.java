package tictactoe.check.findings;

import java.util.List;
import tictactoe.check.driver.CannotCheck;
import tictactoe.internal.Sentence;

/**
 * A check that could mark nothing.
 *
 * @param mistake the report's name for the cause: one of the constants, or a {@link CannotCheck}'s
 */
public record NotChecked(
    String mistake, Sentence headline, List<Sentence> advice, String file, int line)
    implements Findings {

  /** The program has a syntax error, or does not compile. */
  public static final String DID_NOT_LOAD = "did-not-load";

  /** None of its functions does the task in a way that the checker can call. */
  public static final String NO_FUNCTION = "no-function";

  /** A call ran past its time limit, ended the program or waited for a person. */
  public static final String STOPPED = "stopped";

  /** It needs a library, a file or a feature that is missing or only stood in for. */
  public static final String UNSUPPORTED = "unsupported";

  public static NotChecked because(String cause, Sentence... advice) {
    return new NotChecked(cause, Sentence.of("finding.notChecked"), List.of(advice), "", 0);
  }

  public static NotChecked of(CannotCheck cause) {
    String key = cause.code().equals(DID_NOT_LOAD) ? "finding.notLoaded" : "finding.notChecked";
    return new NotChecked(
        cause.code(), Sentence.of(key), List.of(cause.reason()), cause.file(), cause.line());
  }

  public boolean foundNoFunction() {
    return mistake.equals(NO_FUNCTION);
  }
}
