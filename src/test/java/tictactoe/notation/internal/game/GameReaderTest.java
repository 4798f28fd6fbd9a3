package tictactoe.notation.internal.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.support.Refusals.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.app.settings.GameAttributes;
import tictactoe.app.settings.Settings;
import tictactoe.core.Game;
import tictactoe.internal.Text;

/** In the tables, ↵ is a line break. */
class GameReaderTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          4 0 8                   | ''                 | 3x3k3 X [4, 0, 8]
          ''                      | ''                 | 3x3k3 X []
          [4, 0, 8]               | first=o            | 3x3k3 O [4, 0, 8]
          4-0-8.                  | ''                 | 3x3k3 X [4, 0, 8]
          4 -> 0 → 8              | ''                 | 3x3k3 X [4, 0, 8]
          1. 4 0 2. 8             | ''                 | 3x3k3 X [4, 0, 8]
          5 1 9                   | numbers=from-1     | 3x3k3 X [4, 0, 8]
          5 1 9                   | numbers=keypad     | 3x3k3 X [4, 6, 2]
          1. b2 a1 2. c3          | ''                 | 3x3k3 X [4, 0, 8]
          1.B2,A1↵2.C3! 2... c1?  | ''                 | 3x3k3 X [4, 0, 8, 2]
          h8i9j10                 | ''                 | 15x15k5 X [112, 128, 144]
          (1, 1) (0,2)            | ''                 | 3x3k3 X [4, 2]
          [(1, 1), (0, 2)]        | ''                 | 3x3k3 X [4, 2]
          [[1, 1], [0, 2]]        | ''                 | 3x3k3 X [4, 2]
          1,1 0,2                 | numbers=row-column | 3x3k3 X [4, 2]
          10 0 9                  | ''                 | 15x15k5 X [10, 0, 9]
          d1 a1                   | ''                 | 15x15k5 X [3, 0]
          (0, 3)                  | ''                 | 15x15k5 X [3]
          b2                      | k=3                | 3x3k3 X [4]
          b2 a1 d3                | size=15            | 15x15k5 X [16, 0, 33]
          1. X b2 2. O a1         | ''                 | 3x3k3 X [4, 0]
          O 4↵X 0 – A corner.↵8   | ''                 | 3x3k3 O [4, 0, 8]
          X 1,1↵O 0,2             | numbers=row-column | 3x3k3 X [4, 2]
          b2 a1 comes next↵a1     | ''                 | 3x3k3 X [4, 0]
          b2 - a1 loses↵c3: a3 b3 | ''                 | 3x3k3 X [4, 8]
          b2 2 ways to win        | ''                 | 3x3k3 X [4]
          ( 1 , 1 ) z1            | size=26x2 k=2      | 26x2k2 X [27, 25]
          A1 Z2                   | size=26x2 k=3      | 26x2k3 X [0, 51]
          4 - 0-1 -> 8            | ''                 | 3x3k3 X [4, 0, 1, 8]
          file:///a.html#v1-3x3k3-X1-bb | ''           | 3x3k3 X [4]
          b2 #v1-3x3k3-X1-aa      | ''                 | 3x3k3 X [4]
          v1-4                    | size=26 k=5        | 26x26k5 X [21, 4]
          v1-4x4k3-O2-bbaa        | size=4x5           | 4x5k4 O [5, 0]
          v1-4x4k3-O2-bbaa        | size=5x4           | 5x4k4 O [6, 0]
          b2 a1                   | k=5                | 15x15k5 X [16, 0]
          b2 d1                   | size=4x3 k=2       | 4x3k2 X [5, 3]
          v1-4x4k3-O2-bbaa        | ''                 | 4x4k3 O [5, 0]
          v1-4x4k3-O2-bbaa        | size=4x4           | 4x4k3 O [5, 0]
          v1-4x4k3-O2-bbaa        | size=5 first=X     | 5x5k5 X [6, 0]
          v1-3x3k3-X1-bbaa        | ''                 | 3x3k3 X [4]
          https://example.org/a-b/#v1-3x3k3-X2-bbaa | numbers=keypad | 3x3k3 X [4, 0]
          """)
  void readsEachForm(String text, String options, String expected) {
    Game game = read(text, options).game();
    assertThat(game.board().rules() + " " + game.moverAt(0) + " " + Arrays.toString(game.moves()))
        .isEqualTo(expected);
  }

  @Test
  void aCommentIsAnythingButMoreMoves() {
    String text =
        "\uFEFF1. b2 The centre.\r\n\r\na1\r\nc3 - 2 ways\r\nc1 a3 would lose.\r\nb1: <b>\r\nb3 a2";
    AnnotatedGame annotated = read(text, "");
    assertThat(annotated.game().moves()).containsExactly(4, 0, 8, 2, 1, 7, 3);
    assertThat(annotated.comments())
        .containsExactly("The centre.", null, "2 ways", "a3 would lose.", "<b>", null, null);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          4 0 4              | ''                 | Move 3, “4”, is in a cell that is taken
          0 3 1 4 2 5        | ''                 | Move 6, “5”, comes after the game is over
          b2 d1              | size=3             | Move 2, “d1”, is not on a board of 3×3
          5 0                | numbers=from-1     | Move 2, “0”, is not on a board of 3×3
          h8 z9              | ''                 | Move 2, “z9”, is not on a board of 15×15
          4 0 banana         | ''                 | Move 3, “banana”, is not a cell
          4 0 x 8            | ''                 | Move 3, “x 8”, is not a cell
          b2 a1 cc3↵a3       | ''                 | Move 3, “cc3”, is not a cell
          b2 a1 Corner↵c3    | ''                 | Move 3, “Corner”, is not a cell
          b2↵The centre      | ''                 | Move 2, “The centre”, is not a cell
          1. X b2 2. X a1    | ''                 | Move 2, “a1”, has the wrong mark: it is O to move
          X b2               | first=O            | Move 1, “b2”, has the wrong mark: it is O to move
          1. b2 b1 a mistake↵2. a1 c3 forced | '' | Move 3, “a mistake”, is not a cell. If it is a comment, “b1” may be a move
          b2↵b1 a1 is best↵c3 a3 forks | ''       | Move 4, “is best”, is not a cell. If it is a comment, “a1” may be a move
          b2 - a1 - c3 wins  | ''                 | Move 4, “wins”, is not a cell
          v1                 | ''                 | Move 1, “v1”, is not on a board
          1st                | ''                 | Move 1, “1st”, is not a cell
          b2x                | ''                 | Move 1, “b2x”, is not a cell
          v0-3x3k3-X1-bb     | ''                 | Move 1, “v0”, is not on a board
          -1                 | ''                 | Move 1, “-1”, is not a cell
          (1, 1              | ''                 | Move 1, “(1, 1”, is not a cell
          4                  | numbers=row-column | Move 1, “4”, is not a cell
          v1-3x3k3-X3-bbaa   | ''                 | is damaged or cut short
          v99-3x3k3-X1-bb    | ''                 | is from a newer version
          """)
  void aRefusalNamesTheMoveAndTheCause(String text, String options, String message) {
    assertRefused(() -> read(text, options), "bad-game", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          5 1 9 3 2         | Move 3, “9”   | Were the cells counted from 1? Then set numbers to from-1. For a larger board, set size.
          9 5               | Move 1, “9”   | Were the cells counted from 1? Then set numbers to from-1. For a larger board, set size.
          (2,2) (1,1) (3,3) | Move 3, “3,3” | Were the cells counted from 1? Count rows and columns from 0. For a larger board, set size.
          4 0 9             | Move 3, “9”   | For a larger board, set size.
          b2 a1 d3          | Move 3, “d3”  | For a larger board, set size.
          b2 a0             | Move 2, “a0”  | ''
          """)
  void aMoveOffTheBoardDoesNotMakeItLarger(String text, String move, String advice) {
    assertThatThrownBy(() -> read(text, ""))
        .hasMessage((move + ", is not on a board of 3×3. " + advice).strip());
  }

  @Test
  void theManualsGamesHaveTheirCells() throws IOException {
    String manual = Files.readString(Path.of("docs", "boards.md"));
    assertThat(Pattern.compile("\\| `(.*)` \\| (\\d+, .*) \\|").matcher(manual).results())
        .hasSize(7)
        .allSatisfy(
            row ->
                assertThat(Arrays.toString(read(row.group(1), "").game().moves()))
                    .isEqualTo("[" + row.group(2) + "]"));
  }

  @Test
  void textPastTheLimitIsRefused() {
    assertThat(read("4" + " ".repeat(99_999), "").game().moves()).containsExactly(4);
    assertRefused(() -> read(" ".repeat(100_001), ""), "too-large", "100000 characters");
  }

  private static AnnotatedGame read(String text, String options) {
    Map<String, String> values = new HashMap<>();
    for (String option : Text.split(options, ' ')) {
      int equals = option.indexOf('=');
      values.put(option.substring(0, Math.max(0, equals)), option.substring(equals + 1));
    }
    return GameAttributes.read(text.replace('↵', '\n'), new Settings(values::get));
  }
}
