package tictactoe.app.check;

import java.util.List;
import tictactoe.app.settings.Attribute;
import tictactoe.app.settings.Settings;
import tictactoe.check.driver.Language;
import tictactoe.internal.Text;

/** The languages that a learner may write in, as the check shows and recognises them. */
public final class CodeLanguages {
  public static final Attribute<Language> ATTRIBUTE = Attribute.of("language", CodeLanguages::read);

  /** In the order of how sure their signs are. */
  private static final List<Language> BY_SIGNS =
      List.of(Language.C, Language.CPP, Language.PYTHON, Language.JAVA, Language.JAVASCRIPT);

  private CodeLanguages() {}

  public static String label(Language language) {
    return switch (language) {
      case JAVASCRIPT -> "JavaScript";
      case PYTHON -> "Python";
      case JAVA -> "Java";
      case C -> "C";
      case CPP -> "C++";
      case HTML -> "HTML";
    };
  }

  /**
   * The language that a program is plainly in. With any sign of the chosen one, or of none, that.
   */
  public static Language of(String program, Language chosen) {
    if (program.trim().startsWith("<")) {
      return Language.HTML;
    }
    if (!showsIn(program, chosen)) {
      for (Language other : BY_SIGNS) {
        if (showsIn(program, other)) {
          return other;
        }
      }
    }
    return chosen;
  }

  private static boolean showsIn(String program, Language language) {
    boolean usesCpp =
        program.contains("std::") || program.contains("namespace") || program.contains("iostream");
    return switch (language) {
      case C -> !usesCpp && hasLine(program, "#include", "");
      case CPP -> hasLine(program, "#include", "");
      case PYTHON ->
          hasLine(program, "def ", "(")
              || hasLine(program, "elif ", ":")
              || hasLine(program, "while True", ":")
              || hasLine(program, "for ", " in range(");
      case JAVA ->
          hasLine(program, "import java", ";")
              || hasLine(program, "public ", "(")
              || hasLine(program, "static ", "[] ");
      case JAVASCRIPT ->
          hasLine(program, "function ", "(")
              || hasLine(program, "let ", "=")
              || hasLine(program, "export ", "")
              || hasLine(program, "const ", "=>");
      case HTML -> program.contains("</script>");
    };
  }

  private static boolean hasLine(String program, String start, String within) {
    for (String line : Text.split(program, '\n')) {
      if (line.trim().startsWith(start) && line.contains(within)) {
        return true;
      }
    }
    return false;
  }

  private static Language read(Settings settings) {
    String code = settings.choice("language", "javascript", "python", "java", "c", "cpp", "html");
    for (Language language : Language.values()) {
      if (language.code().equals(code)) {
        return language;
      }
    }
    return Language.JAVASCRIPT;
  }
}
