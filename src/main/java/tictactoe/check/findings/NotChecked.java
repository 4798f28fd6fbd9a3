package tictactoe.check.findings;

import java.util.List;
import tictactoe.check.convention.CheckOptions;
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

  /** A function fails, but its program does not show that it would call it so. */
  public static final String UNSURE = "unsure";

  /** Where a function was asked for by name, or nothing is fitted, it asks for that name. */
  public static NotChecked noFunction(CheckOptions options, String usualName, String keyIfFitted) {
    String given = options.function();
    Sentence define = Sentence.of("check.missing", given == null ? usualName : given);
    return because(NO_FUNCTION, options.fit() && given == null ? Sentence.of(keyIfFitted) : define);
  }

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
