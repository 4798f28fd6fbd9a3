package tictactoe.check.findings;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.internal.Sentence;

/** The end of one check. */
public interface Findings {
  /** The report's name for the mistake, or for why nothing was checked. It is null for a pass. */
  @Nullable String mistake();

  /** The result in a few words, with no full stop, such as "All 5,478 boards pass". */
  Sentence headline();

  /** What to do about it, and any remarks, as whole sentences. There may be none. */
  List<Sentence> advice();

  default boolean passed() {
    return mistake() == null;
  }

  /** The path of the file at fault, or nothing. */
  default String file() {
    return "";
  }

  /** The line at fault, from 1, or 0. */
  default int line() {
    return 0;
  }

  /** Which function was checked and how, or null if none was. */
  default @Nullable Usage usage() {
    return null;
  }

  /** What a report with no pictures adds to the advice, such as the failing board or game. */
  default List<Sentence> details() {
    return List.of();
  }

  /** The headline and the advice, in English. */
  default String message() {
    StringBuilder message = new StringBuilder().append(headline()).append('.');
    for (Sentence sentence : advice()) {
      message.append(' ').append(sentence);
    }
    return message.toString();
  }
}
