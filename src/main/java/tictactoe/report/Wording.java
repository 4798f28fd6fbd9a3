package tictactoe.report;

import java.util.function.UnaryOperator;
import tictactoe.internal.Sentence;

/**
 * The language of a report.
 *
 * @param tag as a page's {@code lang} takes it
 * @param table gives each key's wording
 */
public record Wording(String tag, UnaryOperator<String> table) {
  public static final Wording ENGLISH = new Wording("en", Sentence::english);

  String say(Sentence sentence) {
    return sentence.in(table);
  }

  String say(String key, Object... details) {
    return say(Sentence.of(key, details));
  }
}
