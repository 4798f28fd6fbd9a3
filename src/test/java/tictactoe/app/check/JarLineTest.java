package tictactoe.app.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.check.convention.BoardShape;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.CheckOptions.Task;
import tictactoe.check.convention.Question;

class JarLineTest {
  private static final CheckOptions WINNER = CheckOptions.fitting(Task.WINNER);

  @Test
  void aWholeProgramNeedsNoOption() {
    assertThat(JarLine.of(CheckOptions.fitting(Task.PROGRAM), "Game.java"))
        .isEqualTo("java -jar tic-tac-toe-1.0.0.jar check Game.java");
  }

  @Test
  void anExerciseCarriesItsConvention() {
    CheckOptions exercise =
        WINNER
            .withFit(false)
            .withConvention(BoardShape.ROWS, CellValues.USUAL, Question.HAS_WON, false);
    assertThat(JarLine.of(exercise, "Winner.java"))
        .endsWith(
            " check --task winner --fit false --shape rows --marks \"['X','O',' ']\""
                + " --asks has-won --ties false Winner.java");
  }

  @DisabledOnOs(OS.WINDOWS)
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[\"$a\",\"`b`\",\"!\"]",
        "[\"'\",\"\\\"\",\"\\\\\"]",
        "[\"❌\",\"%o%\",\"\\t\"]",
        "[1,-1,null]",
        "[\"X\",\"O\",{\"from\":1,\"text\":true}]"
      })
  void anyMarksComeThroughAShellUnchanged(String json) throws IOException {
    CellValues marks = CellValues.parse(json);
    List<String> words = wordsOf(JarLine.of(WINNER.withConvention(null, marks, null, null), "a.c"));
    String given = words.get(words.indexOf("--marks") + 1);
    assertThat(CellValues.parse(given.replace('\'', '"'))).isEqualTo(marks);
  }

  @DisabledOnOs(OS.WINDOWS)
  @Test
  void aFunctionsNameFromALinkStaysOneWord() throws IOException {
    String line = JarLine.of(WINNER.withFunction("a\"; echo $(echo b)\n"), "a.c");
    assertThat(wordsOf(line)).endsWith("--function", "a_; echo _(echo b)_", "a.c");
  }

  private static List<String> wordsOf(String line) throws IOException {
    Process shell = new ProcessBuilder("sh", "-c", "printf '%s\\n' " + line).start();
    return new String(shell.getInputStream().readAllBytes(), UTF_8).lines().toList();
  }
}
