package tictactoe.engine.internal.advice;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Game;
import tictactoe.core.Result;
import tictactoe.engine.Search;

/**
 * A move after which its player is proved to stand worse than was known before.
 *
 * <p>On a large board the result before the move may be unproved. Then the player is lost after it,
 * but the move may be blameless: the game was lost by here at the latest.
 *
 * @param index the move's place in the game, from 0
 * @param before the result with best play before the move, or null if that was not proved
 * @param after the result with best play after the move
 */
public record Setback(int index, @Nullable Result before, Result after) {
  /** Whether both results are proved, so that the move certainly gave something away. */
  public boolean isBlunder() {
    return before != null;
  }

  /** Finds the setbacks of a finished game, in order. Each position gets the given time. */
  public static Search<List<Setback>> findAll(Game game, int timeMsAMove) {
    return new Review(game, timeMsAMove);
  }
}
