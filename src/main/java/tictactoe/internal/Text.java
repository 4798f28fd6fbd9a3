package tictactoe.internal;

import java.util.ArrayList;
import java.util.List;

/**
 * Small stand-ins for {@code String.split}, {@code toLowerCase} and {@code Integer.parseInt}, which
 * bring regular expressions and Unicode tables into the compiled script.
 */
public final class Text {
  private static final int MAX_DIGITS = 9;
  private static final int EXCERPT_LENGTH = 24;

  private Text() {}

  /** The pieces between separators, empty ones included. */
  public static List<String> split(String text, char separator) {
    List<String> pieces = new ArrayList<>();
    int start = 0;
    for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
      pieces.add(text.substring(start, end));
      start = end + 1;
    }
    pieces.add(text.substring(start));
    return pieces;
  }

  /** The text with A to Z in lower case. */
  public static String lowerCase(String text) {
    StringBuilder lower = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      lower.append(c >= 'A' && c <= 'Z' ? (char) (c - 'A' + 'a') : c);
    }
    return lower.toString();
  }

  /** The text trimmed and in lower case, ready to compare with a keyword. */
  public static String tidy(String text) {
    return lowerCase(text.trim());
  }

  /** Code without the blank lines around it, or the indentation of its first line. */
  public static String dedent(String code) {
    String body = code.trim();
    int start = code.indexOf(body);
    String indent = code.substring(code.lastIndexOf('\n', start) + 1, start);
    return body.replace("\n" + indent, "\n");
  }

  /** The value of one to nine digits, or -1 if the text is anything else. */
  public static int wholeNumber(String digits) {
    if (digits.isEmpty() || digits.length() > MAX_DIGITS) {
      return -1;
    }
    int value = 0;
    for (int i = 0; i < digits.length(); i++) {
      char c = digits.charAt(i);
      if (!isDigit(c)) {
        return -1;
      }
      value = value * 10 + (c - '0');
    }
    return value;
  }

  /** The text, cut short enough to quote in an error. */
  public static String excerpt(String text) {
    return text.length() <= EXCERPT_LENGTH ? text : text.substring(0, EXCERPT_LENGTH) + "…";
  }

  public static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  /** Whether it is a letter of any script, but not a symbol that boards are drawn with. */
  public static boolean isLetter(char c) {
    boolean isLatin = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    boolean isOther = (c >= '\u00c0' && c < '\u2000') || (c >= '\u3040' && c < '\ud800');
    return isLatin || (isOther && c != '×');
  }

  /** A constant's name as reports write it: {@code NOT_CHECKED} is {@code not-checked}. */
  public static String codeOf(Enum<?> constant) {
    return lowerCase(constant.name()).replace('_', '-');
  }
}
