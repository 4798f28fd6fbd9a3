package tictactoe.check.driver;

import tictactoe.internal.Sentence;

/**
 * An error in a program, or in what stands round it.
 *
 * @param message as the language gives it
 * @param file the path of the program's file, or nothing
 * @param line the line in that file, or 0
 * @param lacks the library, file or feature whose absence or stand-in caused it, and nothing if the
 *     error is the program's own
 */
public record Trouble(String message, String file, int line, String lacks) {
  /** No error at all. */
  public static final Trouble NONE = new Trouble("", "", 0, "");

  public static Trouble from(Value json) {
    return new Trouble(
        json.get("message").asText(),
        json.get("file").asText(),
        json.get("line").asInt(),
        json.get("lacks").asText());
  }

  public boolean happened() {
    return !message.isEmpty();
  }

  public boolean isProgramsOwn() {
    return lacks.isEmpty();
  }

  /** The error as a sentence, after its line if that is known. */
  public Sentence sentence() {
    boolean hasStop = message.endsWith(".") || message.endsWith("?") || message.endsWith("!");
    String ended = hasStop ? message : message + ".";
    return line == 0 ? Sentence.of("text", ended) : Sentence.of("check.error", line, ended);
  }

  /** Why a program whose loading ended so cannot be checked. */
  public CannotCheck whileLoading(Ending ending) {
    Sentence reason = ending.wasStopped() ? Sentence.of("check.endless") : sentence();
    return new CannotCheck("did-not-load", reason, file, line);
  }
}
