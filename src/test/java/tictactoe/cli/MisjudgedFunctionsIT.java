package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs that are easy to misjudge, through the command: see functions.tsv. */
class MisjudgedFunctionsIT {
  private static final Path FOLDER = Path.of("src/test/resources/tictactoe/check");

  /** What a row's message must say, where the verdict alone would not help a learner. */
  private static final Map<String, String> WORDS =
      Map.of(
          "TicTacToe.java", "a loop never ends",
          "curly_quotes.js", "curly",
          "python2.py", "Python 2",
          "lines_from_1.py", "IndexError",
          "swapped_result.py", "names the side that lost",
          "press_enter.py", "waits for input");

  private static ClassFolder.Run run;

  static List<Arguments> rows() throws IOException {
    return Files.readAllLines(FOLDER.resolve("functions.tsv")).stream()
        .skip(1)
        .map(line -> Arguments.of((Object[]) line.split("\t")))
        .toList();
  }

  @BeforeAll
  static void checkThemAll() throws IOException, InterruptedException {
    CommandDrivers.installTools();
    List<String> words = new ArrayList<>(List.of("check", "--task=winner", "--one", "--csv"));
    for (Arguments row : rows()) {
      words.add(FOLDER.resolve("functions/" + row.get()[0]).toString());
    }
    run = ClassFolder.command(words.toArray(String[]::new));
  }

  @ParameterizedTest(name = "{0} must {1}: {2}")
  @MethodSource("rows")
  void getsItsVerdict(String program, String must, String why) {
    List<String> row = run.row(program);
    if (must.equals("not-pass") || must.equals("not-fail")) {
      assertThat("not-" + row.get(1)).as("%s: %s", why, row).isNotEqualTo(must);
    } else {
      assertThat(row.get(1) + " " + row.get(2)).as("%s: %s", why, row).startsWith(must);
    }
    assertThat(row.get(5)).contains(WORDS.getOrDefault(program, ""));
  }

  @Test
  void aMissingLibraryIsNamed() {
    List<String> row = run.row("numpy_board.py");
    assertThat(row.get(1) + " " + row.get(5)).matches("(?s)pass .*|not-checked .*numpy.*");
  }
}
