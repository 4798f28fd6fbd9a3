package tictactoe.engine.internal.advice;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Game;
import tictactoe.core.Result;
import tictactoe.engine.Engine;
import tictactoe.engine.Position;
import tictactoe.engine.Search;
import tictactoe.engine.Solution;

/** Solves each position of a finished game, from the last, and notes where the result changed. */
final class Review implements Search<List<Setback>> {
  private final Game game;
  private final int timeMsAMove;

  /** The result with best play after so many moves, or null where it is not proved. */
  private final @Nullable Result[] values;

  /** The position to solve next, by its number of moves. */
  private int next;

  private @Nullable Search<Solution> solving;

  Review(Game game, int timeMsAMove) {
    this.game = game;
    this.timeMsAMove = timeMsAMove;
    values = new Result[game.cursor() + 1];
    values[game.cursor()] = game.result();
    next = game.cursor() - 1;
  }

  @Override
  public boolean advance() {
    // A player who has a move to a won position has a won position.
    while (next >= 0 && values[next + 1] == Result.winFor(game.moverAt(next))) {
      values[next] = values[next + 1];
      next--;
    }
    if (next >= 0) {
      solveNext();
    }
    return next < 0;
  }

  private void solveNext() {
    if (solving == null) {
      solving = Engine.solve(Position.of(game.at(next)), timeMsAMove);
    }
    if (solving.advance()) {
      values[next] = solving.result().value();
      if (values[next] == lossAt(next)) {
        values[next + 1] = values[next]; // Every move from a lost position loses.
      }
      solving = null;
      next--;
    }
  }

  @Override
  public List<Setback> result() {
    if (next >= 0) {
      throw new IllegalStateException("The review has not finished.");
    }
    List<Setback> setbacks = new ArrayList<>();
    Result lastProved = values[0];
    for (int move = 0; move < game.cursor(); move++) {
      Result before = values[move];
      Result after = values[move + 1];
      if (after != null && after != lastProved) {
        if (before != null || after == lossAt(move)) {
          setbacks.add(new Setback(move, before, after));
        }
        lastProved = after;
      }
    }
    return setbacks;
  }

  /** The result in which the player of this move loses. */
  private Result lossAt(int move) {
    return Result.winFor(game.moverAt(move).opponent());
  }
}
