package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import tictactoe.check.driver.Screen;
import tictactoe.internal.Text;

/** Takes what a program shows apart into lines and words. */
final class Lines {
  private static final char ESCAPE = '\u001b';

  /** Ends the code that sends the cursor elsewhere, so what follows it is another line. */
  private static final char MOVES_THE_CURSOR = 'H';

  private Lines() {}

  /** The lines of a console's text, without colours. */
  static List<String> of(String printed) {
    return Text.split(withoutColours(printed).replace("\r", "").replace('\f', '\n'), '\n');
  }

  /** What a screen printed, and what its dialogs and page showed, with no line left out. */
  static List<String> all(Screen screen) {
    List<String> lines = of(screen.printed());
    for (Screen.View view : screen.views()) {
      lines.addAll(of(view.text()));
    }
    return lines;
  }

  /** The lines of a screen that are not empty. */
  static List<String> of(Screen screen) {
    List<String> lines = all(screen);
    lines.removeIf(line -> line.trim().isEmpty());
    return lines;
  }

  /** What a program said last before it waited. */
  static String prompt(Screen screen) {
    List<String> lines = of(screen);
    return lines.isEmpty() ? "" : lines.get(lines.size() - 1).trim();
  }

  static String withoutColours(String printed) {
    StringBuilder plain = new StringBuilder();
    boolean inCode = false;
    for (int i = 0; i < printed.length(); i++) {
      char c = printed.charAt(i);
      if (inCode || c == ESCAPE) {
        inCode = !Text.isLetter(c);
        plain.append(c == MOVES_THE_CURSOR ? "\n" : "");
      } else {
        plain.append(c);
      }
    }
    return plain.toString();
  }

  /** The runs of letters and the runs of digits, as they are written. */
  static List<String> tokens(String line) {
    List<String> tokens = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= line.length(); end++) {
      char first = line.charAt(start);
      char next = end < line.length() ? line.charAt(end) : ' ';
      if (!(Text.isLetter(first) && Text.isLetter(next))
          && !(Text.isDigit(first) && Text.isDigit(next))) {
        if (Text.isLetter(first) || Text.isDigit(first)) {
          tokens.add(line.substring(start, end));
        }
        start = end;
      }
    }
    return tokens;
  }

  /** Whether a token is a word, and not a number, one letter, or marks side by side. */
  static boolean isWord(String token) {
    String rest = Text.lowerCase(token).replace("x", "").replace("o", "");
    return Text.isLetter(token.charAt(0))
        && !rest.isEmpty()
        && (token.length() > 1 || isWide(token));
  }

  static boolean hasADigit(String line) {
    for (int i = 0; i < line.length(); i++) {
      if (Text.isDigit(line.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  /** In Chinese, Japanese and Korean, one character may be a word. */
  private static boolean isWide(String token) {
    return token.charAt(0) >= '\u3040';
  }

  /** Whether a line says something. A cell that a language prints as None is no word. */
  static boolean hasAWord(String line) {
    for (String token : tokens(line)) {
      if (isWord(token) && !List.of("None", "null", "undefined").contains(token)) {
        return true;
      }
    }
    return false;
  }
}
