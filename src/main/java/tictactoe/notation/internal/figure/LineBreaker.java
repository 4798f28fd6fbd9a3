package tictactoe.notation.internal.figure;

import java.util.ArrayList;
import java.util.List;
import tictactoe.internal.Text;

/**
 * Breaks text into lines, which SVG does not do. A picture cannot know its reader's font, so widths
 * are estimates that err on the wide side. They are in hundredths of the font size.
 */
final class LineBreaker {
  private static final String NARROW = "fijlrtI.,:;!|'()[]- ";
  private static final String WIDE = "mwMW@%—";

  /** From here on, Unicode has Chinese, Japanese and Korean, whose characters are square. */
  private static final char FIRST_SQUARE = '\u2e80';

  private LineBreaker() {}

  /** Fills each line with as many words as fit. A word that is wider than a line is split. */
  static List<String> lines(String text, int lineWidth) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : Text.split(text, ' ')) {
      if (!line.isEmpty() && width(line + " " + word) > lineWidth) {
        lines.add(line);
        line = "";
      }
      line += line.isEmpty() ? "" : " ";
      for (int i = 0; i < word.length(); i++) {
        char next = word.charAt(i);
        if (!line.isEmpty() && width(line + next) > lineWidth && width(next) > 0) {
          lines.add(line);
          line = "";
        }
        line += next;
      }
    }
    lines.add(line);
    return lines;
  }

  /** The width of the widest word. */
  static int widestWord(String text) {
    int widest = 0;
    for (String word : Text.split(text, ' ')) {
      widest = Math.max(widest, width(word));
    }
    return widest;
  }

  static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i++) {
      width += width(text.charAt(i));
    }
    return width;
  }

  /** A combining accent, or the second half of an emoji, is part of what comes before it. */
  private static int width(char letter) {
    if (Character.isLowSurrogate(letter) || (letter >= '\u0300' && letter <= '\u036f')) {
      return 0;
    }
    if (letter >= FIRST_SQUARE) {
      return 110;
    }
    if (NARROW.indexOf(letter) >= 0) {
      return 40;
    }
    if (WIDE.indexOf(letter) >= 0) {
      return 98;
    }
    return letter >= 'A' && letter <= 'Z' ? 74 : 64;
  }
}
