package tictactoe.check.winner;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tictactoe.check.calling.NameHint;
import tictactoe.check.convention.CellValues;
import tictactoe.check.driver.Value;
import tictactoe.internal.Text;

/** The words whose meaning is the same in every program. All are in lower case. */
final class AnswerWords {
  private static final List<String> USUAL_TIE = Text.split("tie draw t", ' ');

  /** With the falsy values, as each language prints them. */
  private static final List<String> USUAL_OPEN =
      Text.split("open none n null undefined false 0 nan ", ' ');

  private static final List<String> TIE_IN_A_SENTENCE =
      Text.split(
          "tie tied draw drawn stalemate cat cats empate nul \u00e9galit\u00e9 unentschieden remis",
          ' ');

  private AnswerWords() {}

  /** What a word means with nothing learned: a course's own marks, and then the usual words. */
  static Claim usual(String word, CellValues marks) {
    if (word.equals(marks.x().word()) || word.equals(marks.o().word())) {
      return word.equals(marks.x().word()) ? Claim.X : Claim.O;
    }
    if (word.equals(marks.blank().word()) || USUAL_OPEN.contains(word)) {
      return Claim.OPEN;
    }
    if (word.equals("x") || word.equals("o")) {
      return word.equals("x") ? Claim.X : Claim.O;
    }
    return USUAL_TIE.contains(word) ? Claim.TIE : Claim.NONE;
  }

  /** Whether it is a word for "no", which cannot mean a win. */
  static boolean isNo(String word) {
    return USUAL_OPEN.contains(word) && !word.equals("0");
  }

  /** Whether a value calls the game a tie, as do {@code "It's a draw!"} and {@code {tie: true}}. */
  static boolean saysTie(Value value) {
    List<String> words = wordsOf(value);
    if (words.contains("no") || words.contains("not")) {
      return false;
    }
    for (String word : words) {
      if (TIE_IN_A_SENTENCE.contains(word)) {
        return true;
      }
    }
    return value.word().equals("t") || value.word().equals("d");
  }

  /** The one side that a value names by its letter, as {@code Result.X_WINS} does, or NONE. */
  static Claim sideByLetter(Value value) {
    List<String> words = wordsOf(value);
    boolean x = words.contains("x");
    return x == words.contains("o") ? Claim.NONE : x ? Claim.X : Claim.O;
  }

  /** The words in a value. A dictionary's key counts only where its value is true. */
  private static List<String> wordsOf(Value value) {
    List<String> words = new ArrayList<>();
    addWords(
        value instanceof Value.Symbol symbol ? NameHint.simple(symbol.name()) : value.asText(),
        words);
    for (Map.Entry<String, Value> part : value.parts().entrySet()) {
      words.addAll(wordsOf(part.getValue().isTrue() ? Value.of(part.getKey()) : part.getValue()));
    }
    return words;
  }

  /** Words end at what is no letter, and where camel case starts another: {@code XWins}. */
  private static void addWords(String text, List<String> words) {
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      boolean isLetter = i < text.length() && Text.isLetter(text.charAt(i));
      boolean hump = isUpperCase(text, i) && (isLowerCase(text, i - 1) || isLowerCase(text, i + 1));
      if (!isLetter || hump) {
        words.add(Text.lowerCase(text.substring(start, i)));
        start = isLetter ? i : i + 1;
      }
    }
  }

  private static boolean isUpperCase(String text, int i) {
    return i < text.length() && text.charAt(i) >= 'A' && text.charAt(i) <= 'Z';
  }

  private static boolean isLowerCase(String text, int i) {
    return i >= 0 && i < text.length() && text.charAt(i) >= 'a' && text.charAt(i) <= 'z';
  }
}
