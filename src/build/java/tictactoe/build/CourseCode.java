package tictactoe.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** The code in {@code src/main/course}, as markup that has it once in each language. */
record CourseCode(Path project) {
  private record Language(String code, String extension) {}

  private static final List<Language> LANGUAGES =
      List.of(
          new Language("javascript", "js"),
          new Language("python", "py"),
          new Language("java", "java"),
          new Language("c", "c"),
          new Language("cpp", "cpp"));

  /** The children of a {@code <tic-tac-toe-check>}. */
  String starters(String name) throws IOException {
    return inEachLanguage(name, "<template data-language=\"%s\">%s</template>"::formatted);
  }

  /** The first shows until the page has the reader's language. Keys can scroll a long line. */
  String listings(String name) throws IOException {
    return inEachLanguage(
        name,
        (language, code) ->
            "<pre class=\"listing\" tabindex=\"0\" data-only=\"%s\"%s><code>%s</code></pre>"
                .formatted(
                    language, language.equals(LANGUAGES.get(0).code()) ? "" : " hidden", code));
  }

  private String inEachLanguage(String name, BiFunction<String, String, String> markup)
      throws IOException {
    List<String> parts = new ArrayList<>();
    for (Language language : LANGUAGES) {
      Path folder = project.resolve("src/main/course").resolve(language.code());
      String code = Files.readString(folder.resolve(name + "." + language.extension())).strip();
      parts.add(markup.apply(language.code(), Template.escape(code)));
    }
    return String.join("\n", parts);
  }
}
