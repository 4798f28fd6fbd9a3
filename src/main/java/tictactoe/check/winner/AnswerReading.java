package tictactoe.check.winner;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tictactoe.check.calling.Replies;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.Question;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Value;
import tictactoe.core.InputException;

/**
 * How one function's answers are read.
 *
 * @param asks the question that they answer
 * @param source where in a reply the answer is
 * @param meanings the function's own answers, as {@link Value#word}s; {@link #ANY_OTHER} stands for
 *     all that are not listed. With none, only the usual words are answers.
 */
record AnswerReading(Question asks, AnswerSource source, Map<String, Claim> meanings) {
  static final String ANY_OTHER = "*";
  static final AnswerReading USUAL =
      new AnswerReading(Question.WINNER, AnswerSource.VALUE, Map.of());

  Claim read(Reply reply, CellValues marks) {
    if (!Replies.answered(reply) || Replies.isPromise(reply)) {
      return Claim.NONE;
    }
    Value answer = source.in(reply);
    if (meanings.isEmpty()) {
      return AnswerWords.usual(answer.word(), marks);
    }
    Claim claim = lookUp(answer, marks);
    Value whole = source.wholeOf(reply);
    if (claim == Claim.OPEN && AnswerWords.saysTie(whole)) {
      return Claim.TIE;
    }
    if (!claim.isAWin()) {
      return claim;
    }
    // A function may return "over" for a win and a tie alike, and print or set which it is.
    Value effects = claim == Claim.WON ? Replies.effectsOf(reply) : Value.NOTHING;
    if (AnswerWords.saysTie(source.inEffects() ? whole.get("printed") : effects)) {
      return Claim.TIE;
    }
    if (source.inEffects() && meanings.get(answer.word()) == Claim.WON) {
      // It announces every win alike, so the name in it comes from a turn that cannot be set.
      return claim;
    }
    Claim named = sideNamedBy(source.inEffects() ? answer : whole, marks);
    return named == Claim.NONE ? claim : named;
  }

  private Claim lookUp(Value answer, CellValues marks) {
    String word = answer.word();
    Claim learned = meanings.get(word);
    if (learned != null) {
      return learned;
    }
    if (AnswerWords.saysTie(answer)) {
      return Claim.TIE;
    }
    Claim anyOther = meanings.get(ANY_OTHER);
    if (anyOther != null && !AnswerWords.isNo(word)) {
      return anyOther;
    }
    Claim usual = AnswerWords.usual(word, marks);
    boolean isForeign = usual.isAWin() ? asks != Question.WINNER : hasOwnWordForOpen(marks);
    return isForeign ? Claim.NONE : usual;
  }

  /** One falsy value is as good as another. But where -1 means no one yet, 0 does not. */
  private boolean hasOwnWordForOpen(CellValues marks) {
    boolean hasOwn = false;
    for (Map.Entry<String, Claim> meaning : meanings.entrySet()) {
      if (meaning.getValue() == Claim.OPEN) {
        if (AnswerWords.usual(meaning.getKey(), marks) == Claim.OPEN) {
          return false;
        }
        hasOwn = true;
      }
    }
    return hasOwn;
  }

  /** A value that names a side means that side, whatever else has been learned about it. */
  private Claim sideNamedBy(Value value, CellValues marks) {
    String word = value.word();
    boolean isAMark = word.equals(marks.x().word()) || word.equals(marks.o().word());
    if (isAMark && (asks == Question.WINNER || !(value instanceof Value.Numeric))) {
      return AnswerWords.usual(word, marks);
    }
    // Where the marks are 1 and 2, a program is free to call either of them X.
    boolean lettersAreFixed = marks.x().word().equals("x") || !meanings.containsValue(Claim.O);
    return lettersAreFixed ? AnswerWords.sideByLetter(value) : Claim.NONE;
  }

  /** The option {@code answers} that stands for this reading, or nothing for the usual one. */
  Value toValue() {
    Value option = Value.NOTHING;
    for (Claim claim : Claim.values()) {
      List<String> words = new ArrayList<>(meanings.keySet());
      words.removeIf(word -> meanings.get(word) != claim);
      option = words.isEmpty() ? option : option.with(claim.code, Value.listOf(words, Value::of));
    }
    if (option.isNothing()) {
      return option;
    }
    String field = source.field();
    option = field == null ? option : option.with("field", Value.of(field));
    return source.inEffects() ? option.with("effects", Value.of(true)) : option;
  }

  /**
   * Reads the option {@code answers}, whose words may stand alone or in lists.
   *
   * @throws InputException unless it is an object that gives some answer a meaning
   */
  static AnswerReading from(Value option, Question asks) {
    Map<String, Claim> meanings = new LinkedHashMap<>();
    for (Claim claim : Claim.values()) {
      if (option.parts().containsKey(claim.code)) {
        for (Value answer : option.get(claim.code).flatten()) {
          meanings.put(answer.word(), claim);
        }
      }
    }
    if (meanings.isEmpty()) {
      throw InputException.badOption("error.answers");
    }
    Value field = option.get("field");
    AnswerSource source =
        new AnswerSource(option.get("effects").isTrue(), field.isNothing() ? null : field.bare());
    return new AnswerReading(asks, source, meanings);
  }
}
