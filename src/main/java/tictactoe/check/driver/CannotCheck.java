package tictactoe.check.driver;

import tictactoe.internal.Sentence;

/** Ends a check that can go no further, through no fault of the rules. */
public final class CannotCheck extends RuntimeException {
  private final String code;
  private final Sentence reason;
  private final String file;
  private final int line;

  /** Takes the cause's name in a report, such as {@code missing-tool}. */
  public CannotCheck(String code, Sentence reason) {
    this(code, reason, "", 0);
  }

  /** The same, for a cause at a line of the program. */
  public CannotCheck(String code, Sentence reason, String file, int line) {
    super(reason.toString());
    this.code = code;
    this.reason = reason;
    this.file = file;
    this.line = line;
  }

  public String code() {
    return code;
  }

  public Sentence reason() {
    return reason;
  }

  /** The path of the file at fault, or nothing. */
  public String file() {
    return file;
  }

  /** The line at fault, or 0. */
  public int line() {
    return line;
  }
}
