package tictactoe.check.findings;

import java.util.ArrayList;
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

  /** The failing board or game in words, for a report with no pictures. */
  default List<Sentence> proof() {
    return List.of();
  }

  /** What a report with no pictures adds to the advice: the proof, and how it was called. */
  default List<Sentence> details() {
    List<Sentence> details = new ArrayList<>(proof());
    Usage usage = usage();
    if (usage != null) {
      details.add(usage.howCalled());
    }
    return details;
  }

  /** The headline and the advice, in English. */
  default String message() {
    return inEnglish(advice());
  }

  /** The message of a grading function's report. With {@code fit}, it says how it was called. */
  default String messageWithProof(boolean fit) {
    List<Sentence> sentences = new ArrayList<>(advice());
    sentences.addAll(fit ? details() : proof());
    return inEnglish(sentences);
  }

  private String inEnglish(List<Sentence> sentences) {
    StringBuilder message = new StringBuilder().append(headline()).append('.');
    for (Sentence sentence : sentences) {
      message.append(' ').append(sentence);
    }
    return message.toString();
  }
}
