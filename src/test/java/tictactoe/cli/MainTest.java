package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.check.convention.BoardShape;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.Question;

class MainTest {
  @ParameterizedTest
  @CsvSource({
    "play, The first word must be check",
    "check, Name a file or a folder",
    "check --csv, Name a file or a folder",
    "check missing.py, There is no file or folder missing.py",
    "check @pom.xml, There is no file or folder @pom.xml",
    "check --xml src, --xml",
    "check --csv --json src, Choose one",
    "check src --task, --task",
    "check src --task judge, judge is not one of winner",
    "check src --task game --function won, takes no --function",
    "check src --shape square, square is not one of flat",
    "check src --ties maybe, maybe",
    "check src --marks XO, XO is not JSON",
    "check src --marks [1], --marks",
    "check src --with missing, There is no file or folder missing",
    "check src/main/drivers/python --report webapp, would overwrite your index.html",
    "check pom.xml, no source file",
    "check src/main/css, no source file"
  })
  void wrongUsageIsNamed(String line, String cause) throws Exception {
    ClassFolder.Run run = ClassFolder.command(line.split(" "));
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err().lines().findFirst().orElseThrow()).contains(cause);
    assertThat(run.err()).contains("Usage:");
  }

  @Test
  void theHelpSaysWhatRunsWithYourRights() throws Exception {
    ClassFolder.Run run = ClassFolder.command("--help");
    assertThat(run.exitCode()).isZero();
    assertThat(run.out().replaceAll("\\s+", " ")).containsPattern("--trust [^-]*with your rights");
  }

  @Test
  void aConventionNeedsNoDoubleQuotes() throws Exception {
    String line =
        "check|a.c|--shape=rows|--marks|['X','O',' ']|--asks|has-won|--ties|false|--fit|false";
    CheckOptions options = Options.parse(List.of(line.split("\\|"))).checkOptions();
    assertThat(options)
        .isEqualTo(
            CheckOptions.fitting(CheckOptions.Task.PROGRAM)
                .withFit(false)
                .withConvention(BoardShape.ROWS, CellValues.USUAL, Question.HAS_WON, false));
  }
}
