package tictactoe.course;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.course.Workbook.edit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.json.Json;
import tictactoe.support.Toolbox;

/** Each exercise in each language, from its starter to its solution, marked by the jar. */
class CourseCodeIT {
  private static final Path JAR = Path.of("target/tic-tac-toe-1.0.0.jar").toAbsolutePath();
  private static final Pattern CONVENTION =
      Pattern.compile(" (shape|marks|asks|ties)=([\"'])(.*?)\\2");

  @TempDir Path folder;

  @BeforeAll
  static void requireEveryLanguage() {
    Toolbox.node();
    Toolbox.require("python3", "python3");
    Toolbox.require("gcc", "gcc", "libc6-dev");
    Toolbox.require("g++", "g++");
  }

  @ParameterizedTest
  @EnumSource
  void theWinnerHasTheThreeFaultsThatItsLessonPromises(Workbook workbook) throws IOException {
    assertThat(mark("check.html", "winner", workbook, workbook.winnerStepByStep()))
        .containsExactly("blank-line", "missed-line", "tie-before-win", "pass");
  }

  @ParameterizedTest
  @EnumSource
  void theGamePassesOnceItEndsAndKeepsItsMarks(Workbook workbook) throws IOException {
    String starter = workbook.read("game-starter");
    String askAgain =
        workbook == Workbook.PYTHON
            ? "if board[cell] != ' ': continue"
            : "if (board[cell] != ' ') continue;";
    String keepsItsMarks = edit(starter, "( +)board\\[cell] = turn", "$1" + askAgain + "\n$0");
    String finished = workbook.finishedGame();
    String printsTheTurn = edit(finished, "result(?=.* wins!)|(?<=wins!\\\\n\", )result", "turn");
    assertThat(
            mark(
                "loop.html",
                "game",
                workbook,
                List.of(starter, keepsItsMarks, printsTheTurn, finished)))
        .containsExactly("overwrites", "never-wins", "wrong-winner", "pass");
  }

  @ParameterizedTest
  @EnumSource
  void thePlayerIsUnbeatenWithEitherSearch(Workbook workbook) throws IOException {
    List<String> players =
        List.of(
            workbook.read("player-starter"), workbook.minimaxPlayer(), workbook.alphaBetaPlayer());
    assertThat(mark("minimax.html", "player", workbook, players))
        .containsExactly("can-be-beaten", "pass", "pass");
  }

  /** Each program's mistake under the convention that a lesson states, or "pass". */
  private List<Object> mark(String lesson, String task, Workbook workbook, List<String> programs)
      throws IOException {
    List<String> command = new ArrayList<>(List.of(ProgramRunner.JAVA, "-jar", JAR.toString()));
    command.addAll(List.of("check", "--json", "--task", task, "--fit", "false"));
    CONVENTION
        .matcher(Files.readString(Path.of("webapp/learn", lesson)))
        .results()
        .forEach(given -> command.addAll(List.of("--" + given.group(1), given.group(3))));
    for (int i = 0; i < programs.size(); i++) {
      String name = "step" + i + "." + workbook.extension;
      command.add(new ProgramRunner(folder).write(name, programs.get(i)));
    }
    String output = Toolbox.attempt(folder, command.toArray(String[]::new)).output();
    assertThat(output).contains("[{");
    List<Map<String, Object>> rows =
        new Json().toType(output.substring(output.indexOf("[{")), Json.LIST_OF_MAPS_TYPE);
    assertThat(rows).allSatisfy(row -> assertThat((List<?>) row.get("remarks")).isEmpty());
    return rows.stream()
        .map(row -> row.get("result").equals("pass") ? "pass" : row.get("mistake"))
        .toList();
  }
}
