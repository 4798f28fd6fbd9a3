package tictactoe.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.app.settings.Settings;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Value;
import tictactoe.internal.Sentence;
import tictactoe.support.Toolbox;
import tictactoe.web.api.check.CheckAttributes;

/** In every language, starter code runs as it is, and fails by the line that the page gives. */
class StarterIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"winner, never-wins", "player, can-be-beaten", "game, overwrites"})
  void eachTaskHasAStarter(String task, String mistake) throws IOException {
    assertThat(rowsFor(Map.of("task", task)))
        .allSatisfy(
            row -> assertThat(row.get("mistake").asText()).as(row.shown()).isEqualTo(mistake));
  }

  @Tag("long")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "rows|has-won|[1,2,0]",
        "from-1|anyone-won|[\"x\",\"o\",{\"from\":1,\"text\":true}]",
        "flat|winner|[\"X\",\"O\",\"\"]"
      })
  void aStarterFollowsTheConvention(String shape, String asks, String marks) throws IOException {
    assertThat(rowsFor(Map.of("shape", shape, "asks", asks, "marks", marks)))
        .allSatisfy(
            row -> assertThat(row.get("mistake").asText()).as(row.shown()).isEqualTo("never-wins"));
  }

  private List<Value> rowsFor(Map<String, String> attributes) throws IOException {
    Toolbox.require("g++", "g++");
    CheckOptions options = CheckAttributes.options(new Settings(attributes::get));
    for (Language language : Language.values()) {
      String code = new Starter(options, Sentence::english).in(language);
      Path student = Files.createDirectories(folder.resolve("class").resolve(language.code()));
      Files.writeString(student.resolve(FileName.of(code, language)), code);
    }
    Files.copy(Path.of("target", JarLine.JAR), folder.resolve(JarLine.JAR));
    String jdk = Path.of(System.getProperty("java.home"), "bin").toString();
    String line = "PATH=\"" + jdk + ":$PATH\"; " + JarLine.of(options, "class") + " --json > rows";
    Toolbox.attempt(folder, Toolbox.require("sh"), "-c", line);
    List<Value> rows = Json.read(Files.readString(folder.resolve("rows"))).asList();
    assertThat(rows).hasSize(Language.values().length);
    return rows;
  }
}
