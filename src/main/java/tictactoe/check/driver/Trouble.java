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
 * @param hint the name of a cause that is told in plain words, such as {@code curly-quotes}
 */
public record Trouble(String message, String file, int line, String lacks, String hint) {
  /** No error at all. */
  public static final Trouble NONE = new Trouble("", "", 0, "");

  public Trouble(String message, String file, int line, String lacks) {
    this(message, file, line, lacks, "");
  }

  public static Trouble from(Value json) {
    return new Trouble(
        json.get("message").asText(),
        json.get("file").asText(),
        json.get("line").asInt(),
        json.get("lacks").asText(),
        json.get("hint").asText());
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
    Object said = hasStop ? message : message + ".";
    if (!hint.isEmpty()) {
      said = Sentence.of("hint." + hint);
    } else if (!isProgramsOwn()) {
      said = Sentence.of("finding.lacks", lacks, said);
    }
    return line == 0 ? Sentence.of("text", said) : Sentence.of("check.error", line, said);
  }

  /** Why a program whose loading ended so cannot be checked. */
  public CannotCheck whileLoading(Ending ending) {
    Sentence reason = ending.wasStopped() ? Sentence.of("check.endless") : sentence();
    return new CannotCheck("did-not-load", reason, file, line);
  }
}
