package tictactoe.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.notation.BoardOrError.AMBIGUOUS;
import static tictactoe.notation.BoardOrError.BAD;
import static tictactoe.notation.BoardOrError.TOO_LARGE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.Board;
import tictactoe.core.Mark;

/** Writing boards, reading them back, lists, limits and messages. */
class NotationTest {
  private static final String BOARD = "XO./.X./O..";
  private static final String ADVICE =
      " Write one board, with a dot for each blank, like “XO./.X./O..”.";

  @Test
  void writesPlainAndGrid() {
    Board board = Notation.parse("XO./.X.");
    assertThat(Notation.plain(board)).isEqualTo(" x o  \n   x  \n");
    assertThat(Notation.grid(board)).isEqualTo(" X | O |   \n---+---+---\n   | X |   \n");
  }

  @Test
  @Tag("exhaustive")
  void readsBackGridAndCanonicalTextAtEverySize() {
    Random random = new Random(1);
    for (int columns = 2; columns <= 26; columns++) {
      for (int rows = 2; rows <= 26; rows++) {
        Board board = Style.board(random, columns, rows);
        for (Board each : List.of(board, Board.empty(board.rules()))) {
          String grid = Notation.grid(each);
          for (String text : List.of(each.toString(), grid, trimmed(grid), grid.indent(4))) {
            assertThat(Notation.parse(text)).as(text).isEqualTo(each);
          }
        }
      }
    }
  }

  @Test
  @Tag("exhaustive")
  void readsBackEveryClassicBoard() {
    for (Board board : everyFilling()) {
      String nine = board.toString().replace("/", "").replace('.', ' ');
      for (String text : List.of(Notation.plain(board), Notation.grid(board), nine)) {
        assertThat(Notation.parse(text)).as(text).isEqualTo(board);
      }
    }
  }

  /** Trimmed, marks in the first column alone are also the middle column of packed rows. */
  @Test
  @Tag("exhaustive")
  void readsBackTrimmedPlainUnlessAnotherBoardFits() {
    for (Board board : everyFilling()) {
      String text = trimmed(Notation.plain(board));
      boolean twoFit = !text.isBlank() && text.lines().allMatch(line -> line.length() <= 2);
      assertThat(BoardOrError.of(text)).as(text).isEqualTo(twoFit ? AMBIGUOUS : board.toString());
    }
  }

  @Test
  @Tag("exhaustive")
  void readsBackIndentedPlainUnlessAnotherBoardFits() {
    for (Board board : everyFilling()) {
      String text = "\n" + Notation.plain(board).indent(4) + "  ";
      String outcome = BoardOrError.of(text);
      if (hasMark(board, 0) && hasMark(board, 1)) {
        assertThat(outcome).as(text).isEqualTo(board.toString());
      } else {
        assertThat(outcome).as(text).isIn(board.toString(), AMBIGUOUS, BAD);
      }
    }
  }

  @Test
  void readsLists() {
    assertThat(BoardOrError.of(Arrays.asList("x", "O", null, "", 'X', " ", "o", ".", "None")))
        .isEqualTo(BOARD);
    assertThat(BoardOrError.of(List.of(List.of(1, 2, 0), List.of(0, 1, 0)))).isEqualTo("XO./.X.");
    assertThat(BoardOrError.of(List.of(1.0, -1.0, 0.0, 0.0))).isEqualTo("XO/..");
    assertThat(BoardOrError.of(List.of(Mark.X, Mark.BLANK, Mark.BLANK, Mark.O))).isEqualTo("X./.O");
    assertThat(BoardOrError.of(List.of("", "X", "O", "", "", "X", "", "O", "", "")))
        .isEqualTo(BOARD);
    assertThat(BoardOrError.of(List.of("❌⭕⬜", "⬜❌⬜", "⭕⬜⬜"))).isEqualTo(BOARD);
    assertThat(BoardOrError.of(Collections.nCopies(9, null))).isEqualTo(".../.../...");
    assertThat(BoardOrError.of(Collections.nCopies(9, Mark.BLANK))).isEqualTo(".../.../...");
  }

  @Test
  void refusesListsThatAreNoBoard() {
    assertThat(BoardOrError.of(List.of())).isEqualTo(BAD);
    assertThat(BoardOrError.of(List.of("X", "O", "", new Object()))).isEqualTo(BAD);
    assertThat(BoardOrError.of(List.of(List.of()))).isEqualTo(BAD);
    assertThat(BoardOrError.of(Collections.nCopies(8, "X"))).isEqualTo(BAD);
    assertThat(BoardOrError.of(List.of(List.of("X", "O", "X", "O")))).isEqualTo(BAD);
    assertThat(BoardOrError.of(List.of(true, false, true, false))).isEqualTo(BAD);
  }

  @Test
  void textMayHaveAHundredThousandCharacters() {
    String longest = BOARD + "\n".repeat(100_000 - BOARD.length());
    assertThat(BoardOrError.of(longest)).isEqualTo(BOARD);
    assertThat(BoardOrError.of(longest + "\n")).isEqualTo(TOO_LARGE);
  }

  @Test
  void listsHaveLimitsToo() {
    List<?> nested = List.of("X");
    for (int depth = 1; depth < 8; depth++) {
      nested = List.of(nested);
    }
    assertThat(BoardOrError.of(nested)).isEqualTo(BAD);
    assertThat(BoardOrError.of(List.of(nested))).isEqualTo(TOO_LARGE);
    assertThat(BoardOrError.of(Collections.nCopies(100_001, null))).isEqualTo(TOO_LARGE);
    assertThat(BoardOrError.of(List.of("X".repeat(100_001)))).isEqualTo(TOO_LARGE);
    List<Object> endless = new ArrayList<>();
    endless.add(List.of(endless));
    assertThat(BoardOrError.of(endless)).isEqualTo(TOO_LARGE);
  }

  @Test
  void messagesNameTheCauseAndThePlace() {
    assertMessage("XO.XO.XO", "8 cells do not make a square board.");
    assertMessage("XO./.X./O.", "Row 3 has 2 cells, but row 1 has 3.");
    assertMessage("XO./.XZ/O..", "“Z” in row 2, column 3 is not X, O or this board's blank.");
    assertMessage("[['X', 'O'], 'X']", "The array mixes rows and cells at item 2.");
    assertMessage("['X', 'O', ['X', 'O']]", "The array mixes rows and cells at item 3.");
    assertMessage("hello", "There is no board in “hello”." + ADVICE);
    assertMessage("X O\n\nO X", "The spaces in “X O↵↵O X” fit more than one board." + ADVICE);
    assertMessage("X00/0X0/00X", "“0” may be a mark or a blank here." + ADVICE);
    assertMessage("101/100/011", "“0” may be a mark or a blank here." + ADVICE);
    assertMessage(
        "[[1,0,-1],[-1,1,-1],[0,-1,-1]]",
        "No game gets to “X.O/OXO/.OO”. If -1 is the blank, the board is “XO./.X./O..”." + ADVICE);
    assertMessage("XYZ\n.X.\nO..", "The rows and columns are unclear at “XYZ”." + ADVICE);
    assertMessage(" ".repeat(100_001), "The board has more than 100000 characters.");
  }

  @Test
  void aGameIsCalledThat() {
    assertThatThrownBy(() -> Notation.parse("b2")).hasMessageNotContaining("moves");
    assertMessage("5 1 9", "“5 1 9” is a list of moves, not a board." + ADVICE);
    assertMessage("4 0 8", "“4 0 8” is a list of moves, not a board." + ADVICE);
    assertMessage("1. b2 a1\n2. c3", "“1. b2 a1↵2. c3” is a list of moves, not a board." + ADVICE);
    assertMessage("(1, 1) (0, 2)", "“(1, 1) (0, 2)” is a list of moves, not a board." + ADVICE);
    assertMessage(
        "m = [[0,0],[1,1],[0,2]]",
        "“m = [[0,0],[1,1],[0,2]]” is a list of moves, not a board." + ADVICE);
    assertMessage(
        "(;GM[4]SZ[15]\n;B[hh];W[ii])", "This is an SGF game record, not a board." + ADVICE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "X..\n...\n...\n\nX..\n.O.\n...",
        "Move 1\nX| | \n | | \n | | \nMove 2\nX| | \n |O| \n | | ",
        "['X', '', '']\n['', '', '']\n['', '', '']\n\n['X', '', '']\n['', 'O', '']\n['', '', '']",
        "X . .    X . .\n. . . -> . O .\n. . .    . . .",
        "X . .   X . .\n. . .   . O .\n. . .   . . .",
        "X | O |       X | O | X\n  |   |         |   |\n  |   |         |   |",
        "X../.../...\nX../.O./...",
        "XOX\nXOO\nOXX\n\nXOX\nOOX\nXXO",
        "{1: 'X'}{2: 'O'}",
        "[1, 0, 0]\n[0, 0, 0]\n[0, 0, 0]\n-----\n[1, 0, 0]\n[0, 2, 0]\n[0, 0, 0]",
        "// X..\n// ...\n// ...\n//\n// X..\n// .O.\n// ...",
      })
  void twoBoardsAreCalledThat(String text) {
    assertMessage(text, "There is more than one board here. Give one at a time.");
  }

  private static void assertMessage(String text, String message) {
    assertThatThrownBy(() -> Notation.parse(text)).hasMessage(message);
  }

  private static boolean hasMark(Board board, int column) {
    return IntStream.of(0, 3, 6).anyMatch(first -> board.at(first + column) != Mark.BLANK);
  }

  private static String trimmed(String text) {
    return text.lines().map(line -> line.stripTrailing() + "\n").collect(Collectors.joining());
  }

  private static List<Board> everyFilling() {
    List<Board> boards = List.of(Board.empty());
    for (int cell = 0; cell < 9; cell++) {
      int next = cell;
      boards =
          boards.stream()
              .flatMap(board -> Arrays.stream(Mark.values()).map(mark -> board.with(next, mark)))
              .toList();
    }
    return boards;
  }
}
