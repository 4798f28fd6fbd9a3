package tictactoe.app.game;

import org.jspecify.annotations.Nullable;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.engine.Level;

/**
 * Who plays against the person.
 *
 * @param level the computer's level, or null when two people play
 * @param mark the computer's mark
 */
public record Opponent(@Nullable Level level, Mark mark) {
  /** Another person. */
  public static Opponent friend() {
    return new Opponent(null, Mark.O);
  }

  /** The value of the {@code opponent} attribute. */
  public String name() {
    return level == null ? "none" : level.code();
  }

  /** Whether the computer plays this mark. */
  public boolean plays(Mark player) {
    return level != null && player == mark;
  }

  /** Whether the game is waiting for the computer. */
  public boolean isToMove(Game game) {
    return plays(game.toMove()) && game.result() == Result.OPEN;
  }
}
