package tictactoe.notation.internal.link;

import tictactoe.internal.Text;

/** A link or saved text that cannot be opened. */
public final class Unreadable extends RuntimeException {
  public Unreadable(String cause) {
    super(cause);
  }

  /** Refuses text unless it is whole. */
  public static void unless(boolean whole) {
    if (!whole) {
      throw new Unreadable("damaged");
    }
  }

  /** Refuses text of a format that has had only one version, unless it is of that version. */
  public static void unlessVersion1(String field) {
    version(field, 1);
  }

  /** The number in a field such as {@code v2}, which must not be past the format's latest. */
  public static int version(String field, int latest) {
    unless(field.startsWith("v"));
    int version = number(field.substring(1));
    if (version > latest) {
      throw new Unreadable("newer");
    }
    unless(version > 0);
    return version;
  }

  /** {@code true} or {@code false}, which the text must be. */
  public static boolean flag(String text) {
    unless(text.equals("true") || text.equals("false"));
    return text.equals("true");
  }

  /** A whole number, which the text must be. */
  public static int number(String text) {
    int number = Text.wholeNumber(text);
    unless(number >= 0);
    return number;
  }
}
