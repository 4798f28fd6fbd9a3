package tictactoe.check.cfamily;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import tictactoe.internal.Text;

/** Works on a stretch of code as a list of words and signs. */
final class Words {
  private Words() {}

  static List<String> of(String spaced) {
    return Text.split(spaced, ' ');
  }

  /** The word at an index, or nothing past either end. */
  static String at(List<String> words, int index) {
    return index >= 0 && index < words.size() ? words.get(index) : "";
  }

  static boolean isInAName(char c) {
    return Text.isDigit(c)
        || (c >= 'a' && c <= 'z')
        || (c >= 'A' && c <= 'Z')
        || c == '_'
        || c > '~';
  }

  static boolean isName(String word) {
    return !word.isEmpty()
        && isInAName(word.charAt(0))
        && !Text.isDigit(word.charAt(0))
        && !word.endsWith("\"");
  }

  /** Whether a word is among those in a text that parts them by spaces. */
  static boolean isOneOf(String word, String spaced) {
    return !word.isEmpty() && (" " + spaced + " ").contains(" " + word + " ");
  }

  static int count(List<String> words, String spaced) {
    int count = 0;
    for (String word : words) {
      count += isOneOf(word, spaced) ? 1 : 0;
    }
    return count;
  }

  static boolean hasAny(List<String> words, String spaced) {
    return count(words, spaced) > 0;
  }

  /** Whether these words follow each other somewhere. */
  static boolean hasRun(List<String> words, String spaced) {
    return (" " + String.join(" ", words) + " ").contains(" " + spaced + " ");
  }

  static List<String> without(List<String> words, String spaced) {
    List<String> others = new ArrayList<>(words);
    others.removeAll(of(spaced));
    return others;
  }

  /** The words before the first of these signs, or all if there is none. */
  static List<String> before(List<String> words, String signs) {
    int end = 0;
    while (end < words.size() && !isOneOf(words.get(end), signs)) {
      end++;
    }
    return words.subList(0, end);
  }

  /** The index of the bracket that closes the one at an index, or else the last index. */
  static int closing(List<String> words, int opening) {
    boolean isAngle = at(words, opening).equals("<");
    int depth = 0;
    for (int i = opening; i < words.size(); i++) {
      depth += isAngle ? nesting(words.get(i), "<", ">") : nesting(words.get(i), "([{", ")]}");
      if (depth == 0) {
        return i;
      }
    }
    return words.size() - 1;
  }

  /** What is between the bracket at an index and its partner. */
  static List<String> inside(List<String> words, int opening) {
    return words.subList(opening + 1, Math.max(opening + 1, closing(words, opening)));
  }

  /** The parts between the commas that are in no brackets. */
  static List<List<String>> splitAtCommas(List<String> words) {
    List<List<String>> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i <= words.size(); i++) {
      if (i < words.size() && (depth > 0 || !words.get(i).equals(","))) {
        depth += nesting(words.get(i), "([{<", ")]}>");
      } else {
        if (i > start) {
          parts.add(words.subList(start, i));
        }
        start = i + 1;
      }
    }
    return parts;
  }

  /** A text as a string of C, in ASCII. */
  static String quoted(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (byte each : text.getBytes(UTF_8)) {
      if (each < ' ' || each == '"' || each == '\\' || each == '?') {
        literal.append('\\').append((each >> 6) & 3).append((each >> 3) & 7).append(each & 7);
      } else {
        literal.append((char) each);
      }
    }
    return literal.append('"').toString();
  }

  private static int nesting(String word, String opening, String closing) {
    char sign = word.length() == 1 ? word.charAt(0) : ' ';
    return opening.indexOf(sign) >= 0 ? 1 : closing.indexOf(sign) >= 0 ? -1 : 0;
  }
}
