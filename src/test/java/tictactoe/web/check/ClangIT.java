package tictactoe.web.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.support.ui.WebDriverWait;
import tictactoe.check.Checks;
import tictactoe.check.Verdict;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.Value;
import tictactoe.cli.CommandDrivers;
import tictactoe.cli.Games;

/** C and C++ in the tab. Clang is slow to start, so each test does many things with it. */
class ClangIT extends LearnerAtTheCheck {
  private static final String FETCHED =
      "performance.getEntriesByType('resource').filter(r => r.name.includes('clang/')).length";
  private static final String FIELDS = "result mistake checked moves remarks";

  @Test
  void gamesGetTheCommandsVerdictsWithClangFromTheSitesOwnFolder() {
    assertThat(Path.of("target/webapp/clang")).as("The build needs npm for Clang").exists();
    show("language=c task=program editor", "");
    editor();
    assertThat(browser.json(FETCHED)).isEqualTo("0");
    assertThat(check.text("download")).contains("Clang", "28 MB");

    check.click("run");
    browser.await(() -> check.part("progress").isDisplayed());
    check.click("stop");
    assertThat(outcome()).doesNotContain("pass");

    check.listen("checked");
    assertSameVerdict("game.c", Games.missingALine("game.c"));
    assertThat(check.text("download")).isEmpty();

    String fetched = browser.json(FETCHED);
    assertThat(run("int main() {\n  return trun;\n}")).contains("Line 2", "'trun'");
    assertThat(check.texts(".cm-failing")).containsExactly("  return trun;");

    run(
        """
        int has_won(char b[9], char mark) {
          for (const char *l = "012345678036147258048246"; *l; l += 3)
            if (b[l[0] - '0'] == mark && b[l[1] - '0'] == mark && b[l[2] - '0'] == mark) return 1;
        }
        """);
    assertThat(String.join(" ", check.texts("[part]")))
        .contains("Line 4", "can reach its end without a return");

    assertThat(run("#include <pthread.h>\nint main() { pthread_create(0, 0, 0, 0); }"))
        .contains("threads");
    assertThat(check.text("command")).endsWith(" main.c");
    assertThat(browser.json(FETCHED)).isEqualTo(fetched).isNotEqualTo("0");

    assertSameVerdict("game.cpp", Games.right("game.cpp"));
  }

  @Test
  @Tag("long")
  void everyProgramOfTheCommandsTestsGetsTheSameVerdict() throws IOException {
    show("task=program", "");
    check.listen("checked");
    for (String folder : List.of("cli/games", "cli/programs", "check/functions", "check/mutants")) {
      try (Stream<Path> files = Files.list(Path.of("src/test/resources/tictactoe", folder))) {
        for (Path file : files.sorted().toList()) {
          String name = file.getFileName().toString();
          if (name.endsWith(".c") || name.endsWith(".cpp")) {
            assertSameVerdict(name, Files.readString(file));
          }
        }
      }
    }
    assertThat(run("#include <string>\nint main() { try { std::stoi(\"\"); } catch (...) {} }"))
        .contains("exceptions");
  }

  /** A busy machine takes minutes over Clang's 74 MB. */
  @Override
  String outcome() {
    new WebDriverWait(browser.driver, Duration.ofMinutes(6))
        .until(unused -> !check.status().equals("Working…"));
    return super.outcome();
  }

  private void assertSameVerdict(String name, String source) {
    Program program = CommandDrivers.program(name, source);
    Verdict expected;
    try (CommandDrivers drivers = new CommandDrivers();
        Driver driver = drivers.open(program)) {
      expected = Checks.run(driver, program, CheckOptions.fitting(CheckOptions.Task.PROGRAM));
    }
    browser.run(
        "Object.assign(arguments[0], {language: arguments[1], heard: []})",
        check.element(),
        program.language().code());
    String said = run(source);
    assertThat(said).as(name).contains(expected.deciding().headline().toString());
    if (expected.result() == Verdict.Outcome.NOT_CHECKED) {
      return;
    }
    Value event =
        Json.read(
            (String)
                browser.run(
                    "return JSON.stringify(arguments[0].heard[0]?.checked ?? null)",
                    check.element()));
    assertThat(fieldsOf(event)).as(name + ": " + said).isEqualTo(fieldsOf(expected.toJson()));
  }

  private static List<Value> fieldsOf(Value verdict) {
    return Stream.of(FIELDS.split(" ")).map(verdict::get).toList();
  }
}
