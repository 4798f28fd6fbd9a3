package tictactoe.check.driver;

import java.util.List;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;

/** A compiler's first error, in words for a beginner where it has a plain cause. */
public final class CompileError {
  private static final String CURLY_QUOTES = "\u2018\u2019\u201c\u201d";
  private static final char NO_BREAK_SPACE = '\u00a0';

  private CompileError() {}

  /** Takes the library or header that is missing, or nothing if the error is the program's own. */
  public static CannotCheck of(SourceFile file, int line, String message, String lacks) {
    List<String> lines = Text.split(file.text(), '\n');
    String hint = line > 0 && line <= lines.size() ? hintFor(lines.get(line - 1)) : "";
    Sentence error = new Trouble(message, file.path(), line, lacks, hint).sentence();
    if (!lacks.isEmpty()) {
      return new CannotCheck(
          "unsupported", Sentence.of("check.named", file.path(), error), file.path(), line);
    }
    Sentence reason = Sentence.of("compiled.error", file.path(), error);
    return new CannotCheck("did-not-load", reason, file.path(), line);
  }

  /** Looks at the code, and not in its strings or its comment. */
  private static String hintFor(String line) {
    boolean inString = false;
    for (int i = 0; i < line.length() && (inString || !line.startsWith("//", i)); i++) {
      inString ^= line.charAt(i) == '"';
      if (!inString && CURLY_QUOTES.indexOf(line.charAt(i)) >= 0) {
        return "curly-quotes";
      } else if (!inString && line.charAt(i) == NO_BREAK_SPACE) {
        return "no-break-space";
      }
    }
    return "";
  }
}
