package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.support.Toolbox;

/** The manual's recipes for course sites, in the folders that those sites make. */
class RecipesIT {
  private static final String JAR = "tic-tac-toe-1.0.0.jar";

  @TempDir Path root;

  @Test
  void actionlintFindsNothingInTheWorkflow() throws IOException {
    Path workflow = new ClassFolder(root).add("classroom.yml", block("yaml"));
    String actionlint = Toolbox.requireFromConda("actionlint", "actionlint=1.7");
    assertThat(Toolbox.run(root, actionlint, workflow.toString())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"true, 0", "false, 1"})
  void gitHubClassroomGradesByTheExitCode(boolean isRight, int exitCode) throws IOException {
    ClassFolder repository = new ClassFolder(root);
    repository.add(".github/" + JAR, Files.readAllBytes(ClassFolder.JAR));
    repository.add("docs/notes.md", "My notes");
    repository.add("src/game.py", game(isRight));
    String command = firstGroup("(?m)^ +command: (.*)$", block("yaml"));
    Toolbox.Outcome outcome = runWithThisJava(command);
    assertThat(outcome.exitCode()).as(outcome.output()).isEqualTo(exitCode);
    assertThat(outcome.output()).contains(" of 1 passed");
  }

  @ParameterizedTest
  @CsvSource({"true, pass, 10, played rightly", "false, missed-line, 0, To see it"})
  void gradescopeGetsItsResults(boolean isRight, String name, int score, String advice)
      throws IOException {
    ClassFolder autograder = new ClassFolder(root);
    autograder.add("source/" + JAR, Files.readAllBytes(ClassFolder.JAR));
    autograder.add("run_autograder", block("python"));
    autograder.add("submission/game.py", game(isRight));
    Files.createDirectory(root.resolve("results"));
    assertThat(runWithThisJava("chmod +x run_autograder && ./run_autograder").exitCode()).isZero();

    String results = Files.readString(root.resolve("results/results.json"));
    JsonObject test =
        JsonParser.parseString(results)
            .getAsJsonObject()
            .getAsJsonArray("tests")
            .get(0)
            .getAsJsonObject();
    assertThat(test.get("name").getAsString()).isEqualTo(name);
    assertThat(test.get("score").getAsInt()).isEqualTo(score);
    assertThat(test.get("output").getAsString()).contains(advice);
  }

  private Toolbox.Outcome runWithThisJava(String line) {
    Toolbox.require("python3", "python3");
    Path java = Path.of(System.getProperty("java.home"), "bin");
    String path = "PATH=" + java + File.pathSeparator + System.getenv("PATH");
    return Toolbox.attempt(root, "env", path, "sh", "-c", line);
  }

  private static String game(boolean isRight) {
    return isRight ? Games.right("game.py") : Games.missingALine("game.py");
  }

  private static String block(String language) throws IOException {
    String manual = Files.readString(Path.of("docs/command.md"));
    return firstGroup("(?s)```" + language + "\n(.*?)```", manual);
  }

  private static String firstGroup(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().findFirst().orElseThrow().group(1);
  }
}
