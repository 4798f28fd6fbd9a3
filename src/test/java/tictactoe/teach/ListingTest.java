package tictactoe.teach;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.Board;
import tictactoe.core.Rules;
import tictactoe.course.ProgramRunner;
import tictactoe.internal.Assets;
import tictactoe.support.Oracle;

/** Runs each listing as the scan shows it, with its own compiler or interpreter. */
class ListingTest {
  private static final List<String> BOARDS = Oracle.CLASSIC.reachable('X').stream().toList();

  private static final String JAVASCRIPT_MAIN =
      """
      import { readFileSync } from 'node:fs';
      const boards = readFileSync('boards.txt', 'utf8').split('\\n');
      console.log(boards.map((board) => winner([...board])[0].toUpperCase()).join(''));
      """;
  private static final String PYTHON_MAIN =
      """
      print(''.join(winner(list(b))[0].upper() for b in open('boards.txt').read().split('\\n')))
      """;
  private static final String JAVA_MAIN =
      """
      class Main {
        public static void main(String[] args) throws Exception {
          StringBuilder answers = new StringBuilder();
          for (String board : java.nio.file.Files.readAllLines(java.nio.file.Path.of("boards.txt"))) {
            answers.append(Winner.winner(board.toCharArray()));
          }
          System.out.println(answers);
        }
      }
      """;
  private static final String C_MAIN =
      """
      #include <stdio.h>
      int main(void) {
        FILE *boards = fopen("boards.txt", "r");
        for (char b[16]; fgets(b, sizeof b, boards);) putchar(winner(%s));
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"javascript", "python", "java", "c", "cpp"})
  void isRightOnEveryBoard(String language) throws IOException {
    String expected = BOARDS.stream().map(ListingTest::rightAnswer).collect(joining());
    assertThat(run(language, shown(new Scan(Board.empty(), false, true), language)))
        .isEqualTo(expected);
  }

  @Test
  void withoutTheBlankTestAndInTheOtherOrderItDoesWhatTheScanDoes() throws IOException {
    StringBuilder expected = new StringBuilder();
    for (String cells : BOARDS) {
      Scan scan = new Scan(Oracle.CLASSIC.board(cells), true, false);
      boolean blanksWin = scan.finding(scan.stepCount()) == Scan.Finding.BLANKS_WIN;
      expected.append(blanksWin ? " " : rightAnswer(cells));
    }
    String listing = shown(new Scan(Board.empty(), true, false), "python");
    assertThat(listing).containsSubsequence("(0, 4, 8)", "(0, 3, 6)", "(0, 1, 2)");
    assertThat(run("python", listing))
        .isEqualTo(expected.toString())
        .isNotEqualTo(BOARDS.stream().map(ListingTest::rightAnswer).collect(joining()));
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(strings = {"javascript", "python", "java", "c", "cpp"})
  void everyFindingLightsALineAndNoMarkerShows(String language) {
    Scan scan = new Scan(Board.empty(), false, true);
    for (Scan.Finding finding : Scan.Finding.values()) {
      assertThat(Listing.of(scan, language)).anyMatch(line -> line.finds(finding));
    }
    assertThat(shown(scan, language)).doesNotContain("@", "//");
  }

  @Test
  void theListingForAnyBoardIsTheJudgesOwnSource() {
    assertThat(shown(new Scan(Board.empty(), false, true), null)).isEqualTo(Assets.judgeWinner());
    assertThat(shown(new Scan(Board.empty(Rules.of(4, 4)), false, true), "python"))
        .isEqualTo(Assets.judgeWinner());
  }

  private static String rightAnswer(String cells) {
    String result = Oracle.CLASSIC.result(cells);
    return result.equals("open") ? " " : result.equals("tie") ? "T" : result;
  }

  private static String shown(Scan scan, String language) {
    return Listing.of(scan, language).stream().map(Listing.CodeLine::code).collect(joining("\n"));
  }

  /** A character for each of the boards. */
  private String run(String language, String listing) throws IOException {
    ProgramRunner runner = new ProgramRunner(folder);
    runner.write("boards.txt", String.join("\n", BOARDS).replace('.', ' '));
    String code = listing + "\n";
    return runner.lastLine(
        language,
        switch (language) {
          case "javascript" -> code + JAVASCRIPT_MAIN;
          case "python" -> code + PYTHON_MAIN;
          case "java" -> JAVA_MAIN + code;
          case "c" -> code + C_MAIN.formatted("b");
          default -> code + C_MAIN.formatted("{b, b + 9}");
        });
  }
}
