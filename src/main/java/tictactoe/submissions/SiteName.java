package tictactoe.submissions;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.internal.Text;

/**
 * The name that a course site gives to a student's file or folder in its download.
 *
 * @param prefix the part that all of this student's names share
 * @param fileName the name that the student gave, or nothing for a folder of the site's own
 * @param isTyped whether it is the site's page round a text or a link, and so no file of theirs
 * @param isNumbered whether the site adds {@code -1} to the name of a file that is sent again
 */
record SiteName(
    String prefix,
    String student,
    String id,
    String fileName,
    boolean isTyped,
    boolean isNumbered) {
  private static final String MOODLE = "_assignsubmission_";

  /** Shorter numbers are too likely to be a date or an exercise's. */
  private static final int MIN_CANVAS_DIGITS = 3;

  /** Null if no site gave this name. */
  static @Nullable SiteName parse(String name) {
    return name.contains(MOODLE) ? ofMoodle(name) : ofCanvas(name);
  }

  /** {@code Name_ID_assignsubmission_PLUGIN}, then perhaps {@code _} and a file's name. */
  private static SiteName ofMoodle(String name) {
    String prefix = name.substring(0, name.indexOf(MOODLE));
    String rest = name.substring(prefix.length() + MOODLE.length());
    String plugin = Text.split(rest, '_').get(0);
    String fileName = rest.substring(Math.min(rest.length(), plugin.length() + 1));
    int split = prefix.lastIndexOf('_');
    String id = prefix.substring(split + 1);
    boolean hasId = split > 0 && isNumber(id, 1);
    String student = hasId ? prefix.substring(0, split) : prefix;
    return new SiteName(prefix, student, hasId ? id : "", fileName, !plugin.equals("file"), false);
  }

  /**
   * {@code name_LATE_ID_UPLOAD_file}, where {@code LATE} may be left out, and {@code text.html} or
   * {@code link.html} may stand for the last two. Marked blind, it is {@code LATE_anon_ID_…}.
   */
  private static @Nullable SiteName ofCanvas(String name) {
    List<String> parts = Text.split(name, '_');
    for (int at = 1; at + 1 < parts.size(); at++) {
      List<String> before = parts.subList(0, at);
      boolean isBlind = List.of("anon", "LATE_anon").contains(String.join("_", before));
      String rest = String.join("_", parts.subList(at + 1, parts.size()));
      boolean isTyped = rest.equals("text.html") || rest.equals("link.html");
      boolean isFile = at + 2 < parts.size() && isNumber(parts.get(at + 1), MIN_CANVAS_DIGITS);
      if ((isBlind || isNumber(parts.get(at), MIN_CANVAS_DIGITS)) && (isTyped || isFile)) {
        boolean isLate = at > 1 && Text.lowerCase(before.get(at - 1)).equals("late");
        String student =
            isBlind ? "anon" : String.join("_", before.subList(0, isLate ? at - 1 : at));
        String prefix = String.join("_", parts.subList(0, at + 1));
        String fileName = isTyped ? rest : rest.substring(rest.indexOf('_') + 1);
        return new SiteName(prefix, student, parts.get(at), fileName, isTyped, true);
      }
    }
    return null;
  }

  /** {@code Main.java} for {@code Main-1.java}. */
  static String withoutNumber(String path) {
    String stem = Paths.withoutExtension(path);
    int dash = stem.lastIndexOf('-');
    boolean hasNumber = dash > 0 && !path.contains("/") && isNumber(stem.substring(dash + 1), 1);
    return hasNumber ? stem.substring(0, dash) + path.substring(stem.length()) : path;
  }

  private static boolean isNumber(String text, int minDigits) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return text.length() >= minDigits;
  }
}
