package tictactoe.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.support.Toolbox;

/** A listing is only a part of a program, so it is linted in its place in the starter. */
class CourseLintIT {
  @TempDir Path folder;

  @Test
  void thePythonPassesRuffAndMypy() throws IOException {
    String mypy = Toolbox.requireFromConda("mypy", "mypy", "ruff");
    String ruff = Toolbox.find("ruff").orElse(Path.of(mypy).resolveSibling("ruff")).toString();
    String config = "--config=" + Path.of("src/test/resources/ruff.toml").toAbsolutePath();
    assertThat(lint(Workbook.PYTHON, ruff, "check", config)).contains("All checks passed");
    assertThat(lint(Workbook.PYTHON, mypy, "--strict")).contains("no issues");
  }

  @Test
  void theCAndCppCompileWithNoWarning() throws IOException {
    String gcc = Toolbox.require("gcc", "gcc", "libc6-dev");
    String gpp = Toolbox.require("g++", "g++");
    assertThat(lint(Workbook.C, gcc, "-Wall", "-Wpedantic", "-fsyntax-only")).isEmpty();
    assertThat(lint(Workbook.CPP, gpp, "-Wall", "-Wpedantic", "-fsyntax-only")).isEmpty();
  }

  private String lint(Workbook workbook, String... tool) throws IOException {
    List<String> programs =
        List.of(
            workbook.read("winner-starter"),
            workbook.read("game-starter"),
            workbook.read("player-starter"),
            workbook.finishedGame(),
            workbook.minimaxPlayer(),
            workbook.alphaBetaPlayer());
    List<String> command = new ArrayList<>(List.of(tool));
    for (int i = 0; i < programs.size(); i++) {
      String name = "program" + i + "." + workbook.extension;
      Files.writeString(folder.resolve(name), programs.get(i) + "\n");
      command.add(name);
    }
    return Toolbox.run(folder, command.toArray(String[]::new));
  }
}
