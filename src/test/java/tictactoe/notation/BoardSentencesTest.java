package tictactoe.notation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Judge;
import tictactoe.core.Mark;
import tictactoe.core.Rules;
import tictactoe.notation.internal.BoardSentences;

class BoardSentencesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          XXO/OOX/XOX | No winner: it's a tie
          .XO/.OX/..O | No winner yet
          O.X/OOO/X.X | O wins!
          XXX/OOO/... | No game gets here: both players have a line
          XXX/OOO/XX. | No game gets here: the players did not take turns
          XXX/.../... | X wins! — but no game gets here: the players did not take turns
          XXX/OO./O.O | X wins! — but no game gets here: play went on after a win
          """)
  void statusUnderAShownBoard(String text, String status) {
    Board board = Notation.parse(text);
    assertThat(BoardSentences.status(board, Judge.judge(board))).hasToString(status);
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '`',
      value = {"X../.../...,O to move", "XXO/OOX/XOX,It's a tie", "XXX/OO./...,X wins!"})
  void statusInAGame(String board, String status) {
    assertThat(BoardSentences.status(Game.from(Notation.parse(board), null))).hasToString(status);
  }

  @Test
  void aLargeBoardsColumnsAreLetters() {
    assertThat(BoardSentences.place(Rules.of(5, 5), 7)).hasToString("row 2, column 3");
    assertThat(BoardSentences.place(Rules.of(6, 2), 8)).hasToString("row 2, column C");
  }

  @Test
  void namesCellsAndNumbers() {
    assertThat(BoardSentences.content(Mark.BLANK)).hasToString("empty");
    assertThat(BoardSentences.content(Mark.O)).hasToString("O");
    assertThat(BoardSentences.number(999)).hasToString("999");
    assertThat(BoardSentences.number(18_007)).hasToString("18,007");
  }

  @Test
  void coordinatesAreTheColumnsLetterAndTheRowFromOne() {
    assertThat(BoardSentences.coordinates(Rules.of(15, 15), 113)).isEqualTo("I8");
  }
}
