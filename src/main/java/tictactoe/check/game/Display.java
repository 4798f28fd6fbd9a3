package tictactoe.check.game;

import java.util.List;
import tictactoe.check.driver.Screen;
import tictactoe.core.Board;
import tictactoe.core.Mark;

/** A way in which programs show a game. */
interface Display {
  /** Reads the screens of one move. */
  Sight read(List<Screen> screens);

  /**
   * Whether the marks are shown as X and O. If not, those are only the referee's names for them.
   */
  boolean showsLetters();

  /** The board on the screen that asks for the first move: empty, unless a computer has begun. */
  default Board start(Screen screen) {
    Board start = Board.empty();
    for (Board board : read(List.of(screen)).boards()) {
      start = board.count(Mark.BLANK) == 8 ? board : start;
    }
    return start;
  }

  /** Whether a board has one or two marks more: a move, and perhaps a computer's reply. */
  static boolean isOneTurnLater(Board start, Board board) {
    int added = start.count(Mark.BLANK) - board.count(Mark.BLANK);
    return added == 1 || added == 2;
  }
}
