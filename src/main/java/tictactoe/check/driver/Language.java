package tictactoe.check.driver;

import org.jspecify.annotations.Nullable;
import tictactoe.internal.Text;

/** The languages that can be checked. */
public enum Language {
  JAVASCRIPT("js mjs cjs jsx"),
  PYTHON("py"),
  JAVA("java"),
  C("c h"),
  CPP("cpp cc cxx c++ hpp"),
  /** A page with its scripts and styles. */
  HTML("html htm");

  private final String extensions;

  Language(String extensions) {
    this.extensions = extensions;
  }

  /** The language of a file, by its name, or null. */
  public static @Nullable Language ofFile(String name) {
    for (Language language : values()) {
      for (String extension : Text.split(language.extensions, ' ')) {
        if (Text.lowerCase(name).endsWith("." + extension)) {
          return language;
        }
      }
    }
    return null;
  }

  /** The usual ending of a file's name, without the dot. */
  public String extension() {
    return Text.split(extensions, ' ').get(0);
  }

  /** Its name in the check's {@code language} attribute, and in a report. */
  public String code() {
    return Text.lowerCase(name());
  }
}
