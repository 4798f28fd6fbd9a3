package tictactoe.app.check;

import java.util.ArrayList;
import java.util.List;
import tictactoe.check.driver.Language;

/** The name under which typed code is checked or saved. */
public final class FileName {
  private static final List<String> TYPES = List.of("class", "enum", "interface", "record");

  private FileName() {}

  public static String of(String code, Language language) {
    String stem =
        language == Language.JAVA ? javaClass(code) : language == Language.HTML ? "index" : "main";
    return stem + "." + language.extension();
  }

  /** The public type, which Java insists on; else the one with {@code main}; else the first. */
  private static String javaClass(String code) {
    List<String> words = words(code);
    String chosen = null;
    String enclosing = null;
    boolean isPublic = false;
    int depth = 0;
    for (int i = 0; i + 1 < words.size(); i++) {
      String word = words.get(i);
      if (word.equals("{") || word.equals("}")) {
        depth += word.equals("{") ? 1 : -1;
        isPublic = false;
      } else if (depth == 0 && word.equals("public")) {
        isPublic = true;
      } else if (depth == 0 && TYPES.contains(word)) {
        enclosing = words.get(i + 1);
        if (isPublic) {
          return enclosing;
        }
        chosen = chosen == null ? enclosing : chosen;
      } else if (word.equals("void") && words.get(i + 1).equals("main")) {
        chosen = depth == 0 ? "Main" : enclosing;
      }
    }
    return chosen == null || chosen.equals("{") ? "Main" : chosen;
  }

  /** The names, keywords and braces that are in no comment or literal. */
  private static List<String> words(String code) {
    List<String> words = new ArrayList<>();
    int at = 0;
    while (at < code.length()) {
      int start = at;
      while (at < code.length() && isInName(code.charAt(at))) {
        at++;
      }
      if (at == start) {
        at = endOfOther(code, at);
      }
      if (isInName(code.charAt(start)) || "{}".indexOf(code.charAt(start)) >= 0) {
        words.add(code.substring(start, at));
      }
    }
    return words;
  }

  /** Past the comment, the literal or else the one character that begins here. */
  private static int endOfOther(String code, int at) {
    if (code.startsWith("//", at)) {
      return past(code, at + 2, "\n", false);
    }
    if (code.startsWith("/*", at)) {
      return past(code, at + 2, "*/", false);
    }
    for (String quote : List.of("\"\"\"", "\"", "'")) {
      if (code.startsWith(quote, at)) {
        return past(code, at + quote.length(), quote, true);
      }
    }
    return at + 1;
  }

  private static int past(String code, int from, String closer, boolean hasEscapes) {
    int at = from;
    while (at < code.length() && !code.startsWith(closer, at)) {
      at += hasEscapes && code.charAt(at) == '\\' ? 2 : 1;
    }
    return Math.min(code.length(), at + closer.length());
  }

  /** {@code Character.isJavaIdentifierPart} would bring the Unicode tables into the script. */
  private static boolean isInName(char c) {
    boolean isLetter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c >= 'À';
    return isLetter || (c >= '0' && c <= '9') || c == '_' || c == '$';
  }
}
