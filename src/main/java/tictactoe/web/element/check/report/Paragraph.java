package tictactoe.web.element.check.report;

import java.util.List;
import tictactoe.internal.Sentence;

/** Several whole sentences as one. */
public final class Paragraph {
  private Paragraph() {}

  public static Sentence of(List<Sentence> sentences) {
    Sentence all = sentences.isEmpty() ? Sentence.of("text", "") : sentences.get(0);
    for (int i = 1; i < sentences.size(); i++) {
      all = Sentence.of("check.then", all, sentences.get(i));
    }
    return all;
  }
}
