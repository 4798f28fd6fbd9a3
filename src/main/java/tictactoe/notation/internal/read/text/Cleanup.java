package tictactoe.notation.internal.read.text;

import java.util.ArrayList;
import java.util.List;

/** Rewrites the many characters that stand for one thing as one: {@code ❌│⭕} is {@code X|O}. */
public final class Cleanup {
  /** The first character of each group stands for the others. */
  private static final String[] LOOKALIKES = {
    "X×✕✖✗✘❌❎╳ХΧ",
    "O○◯〇⭕ОΟ",
    "xх",
    "oо",
    ".·•∙⋅・□▢◻◼◽◾☐⬛⬜",
    "|│┃┆┊║¦",
    "-─━┄┈═–—−➖",
    "\"“”„`",
    "'‘’",
    "\n\r\f\u2028",
    " \0\u00a0\u2002\u2003\u2007\u2009\u202f\u3000",
  };

  /** The byte order mark, a space of no width, and those that give an emoji its style. */
  private static final String INVISIBLE = "\ufeff\u200b\ufe0e\ufe0f\u20e3";

  private static final String COLOR_CODE = "\u001b[";

  /** How many items and characters of a list have been copied. */
  private int size;

  private Cleanup() {}

  /** A copy of the list in which every item is clean text, or a list of the same kind. */
  public static List<Object> of(List<?> items) {
    return new Cleanup().copy(items, 1);
  }

  private List<Object> copy(List<?> items, int depth) {
    Limits.checkDepth(depth);
    List<Object> copy = new ArrayList<>();
    for (Object item : items) {
      String text = item == null || item instanceof List ? "" : spelling(item);
      size += Math.max(1, text.length());
      Limits.checkLength(size);
      copy.add(item instanceof List<?> inner ? copy(inner, depth + 1) : of(text));
    }
    return copy;
  }

  /** Strings, characters, numbers and enum constants are comparable. Nothing else is a cell. */
  private static String spelling(Object item) {
    return item instanceof Comparable<?> value ? value.toString() : "\ufffd";
  }

  public static String of(String written) {
    String text = written.replace("\r\n", "\n");
    StringBuilder clean = new StringBuilder();
    boolean inColorCode = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (inColorCode || text.startsWith(COLOR_CODE, i)) {
        inColorCode = !Chars.isLetter(c);
      } else if (INVISIBLE.indexOf(c) < 0) {
        clean.append(plain(c));
      }
    }
    return clean.toString();
  }

  private static char plain(char c) {
    for (String group : LOOKALIKES) {
      if (group.indexOf(c) >= 0) {
        return group.charAt(0);
      }
    }
    if (c < ' ' && c != '\t') {
      return '\ufffd'; // String.trim would take any other control character for a space
    }
    if (Chars.within(c, '！', '～')) {
      return (char) (c - '！' + '!'); // the full-width copy of ASCII
    }
    return Chars.within(c, '┌', '╰') ? '+' : c; // the corners and crossings of box drawing
  }
}
