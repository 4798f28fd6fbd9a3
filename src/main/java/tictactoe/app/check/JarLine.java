package tictactoe.app.check;

import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.CheckOptions.Task;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Value;

/** The jar's command for an exercise, written so that sh, cmd and PowerShell all read it alike. */
public final class JarLine {
  public static final String JAR = "tic-tac-toe-1.0.0.jar";

  /** What one of the shells would act on even between double quotes. */
  private static final String SPECIAL = "\"'$`!%^\\";

  private static final String HEX_DIGITS = "0123456789abcdef";

  private JarLine() {}

  public static String of(CheckOptions options, String file) {
    return withoutPath(options) + " " + word(file);
  }

  /** For the one program in the folder that the line is run in. */
  public static String ofFolder(CheckOptions options) {
    return withoutPath(options) + " --one .";
  }

  private static String withoutPath(CheckOptions options) {
    StringBuilder line = new StringBuilder("java -jar " + JAR + " check");
    if (options.task() != Task.PROGRAM) {
      line.append(" --task ").append(options.task().code());
    }
    if (options.task() != Task.GAME) {
      appendConvention(options, line);
    }
    return line.toString();
  }

  private static void appendConvention(CheckOptions options, StringBuilder line) {
    if (!options.fit()) {
      line.append(" --fit false");
    }
    if (options.function() != null) {
      line.append(" --function ").append(word(options.function()));
    }
    if (options.shape() != null) {
      line.append(" --shape ").append(options.shape().code());
    }
    if (options.marks() != null) {
      line.append(" --marks ").append(json(options.marks().toValue()));
    }
    if (options.asks() != null) {
      line.append(" --asks ").append(options.asks().code());
    }
    if (options.ties() != null) {
      line.append(" --ties ").append(options.ties());
    }
    if (!options.answers().isNothing()) {
      line.append(" --answers ").append(json(options.answers()));
    }
    if (options.plays() != null) {
      line.append(" --plays ").append(options.plays());
    }
    if (options.first() != null) {
      line.append(" --first ").append(options.first());
    }
    if (options.optimal()) {
      line.append(" --optimal");
    }
  }

  /** JSON with single quotes, since no way to pass a double one suits every shell. */
  private static String json(Value value) {
    String json = Json.write(value);
    StringBuilder safe = new StringBuilder("\"");
    for (int i = 0; i < json.length(); i++) {
      char c = json.charAt(i);
      if (c == '"') {
        safe.append('\'');
      } else if (c == '\\' && SPECIAL.indexOf(json.charAt(i + 1)) >= 0) {
        safe.append(escaped(json.charAt(++i)));
      } else {
        safe.append(c != '\\' && SPECIAL.indexOf(c) >= 0 ? escaped(c) : String.valueOf(c));
      }
    }
    return safe.append('"').toString();
  }

  private static String escaped(char ascii) {
    return "\\u00" + HEX_DIGITS.charAt(ascii / 16) + HEX_DIGITS.charAt(ascii % 16);
  }

  /** A name as one argument. It may come from a link, so nothing in it may reach the shell. */
  private static String word(String name) {
    StringBuilder safe = new StringBuilder();
    boolean isPlain = !name.isEmpty();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean isCurlyQuote = c >= '\u2018' && c <= '\u201e';
      safe.append(c < ' ' || isCurlyQuote || SPECIAL.indexOf(c) >= 0 ? '_' : c);
      isPlain &= (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || "0123456789._".indexOf(c) >= 0;
    }
    return isPlain ? name : "\"" + safe + "\"";
  }
}
