package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Trouble;
import tictactoe.core.Board;
import tictactoe.core.Mark;

/**
 * What one move made a program show.
 *
 * @param boards each that was shown, in order
 * @param lines all else that it said
 * @param look how the cells of a page or window changed, apart from their marks
 * @param ending how it was left
 */
record Sight(List<Board> boards, List<String> lines, String look, Ending ending, Trouble trouble) {
  /** Takes the screens of one move. There are none if the program had ended before it. */
  static Sight of(List<Board> boards, List<String> lines, String look, List<Screen> screens) {
    Trouble trouble = Trouble.NONE;
    Ending ending = Ending.RETURNED;
    for (Screen screen : screens) {
      ending = screen.ending();
      trouble = trouble.happened() ? trouble : screen.trouble();
    }
    List<String> said = new ArrayList<>();
    for (String line : lines) {
      if (!line.trim().isEmpty()) {
        said.add(line.trim());
      }
    }
    return new Sight(boards, said, look, ending, trouble);
  }

  /**
   * The board with the most marks, or null if none was shown. That passes over a key to the cells,
   * and the empty board of the next game.
   */
  @Nullable Board fullest() {
    Board fullest = null;
    for (Board board : boards) {
      if (fullest == null || board.count(Mark.BLANK) <= fullest.count(Mark.BLANK)) {
        fullest = board;
      }
    }
    return fullest;
  }
}
