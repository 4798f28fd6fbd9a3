package tictactoe.teach;

import tictactoe.core.Board;
import tictactoe.core.Judge;
import tictactoe.core.Mark;
import tictactoe.core.Result;

/**
 * The two searches in their textbook shape, as the lessons print them. The tree on the page is
 * searched by {@link MemoizedSearch}, which shares {@link #score} and {@link #narrow} with them.
 */
public final class Minimax {
  /** Beyond every score, under any {@link Scoring}. */
  public static final int INFINITY = 11;

  private Minimax() {}

  /** X wants the largest score, and O the smallest. */
  public static int score(Result result) {
    return result == Result.X ? 1 : result == Result.O ? -1 : 0;
  }

  /** The score at the end of the game, if both sides play their best. */
  public static int minimax(Board board, Mark mover) {
    Result result = Judge.winner(board);
    if (result != Result.OPEN) {
      return score(result);
    }
    int best = mover == Mark.X ? -INFINITY : INFINITY;
    for (int cell : board.blanks()) {
      int value = minimax(board.with(cell, mover), mover.opponent());
      best = mover == Mark.X ? Math.max(best, value) : Math.min(best, value);
    }
    return best;
  }

  /** The same score if it lies inside the window. Otherwise only a bound on it. */
  public static int alphaBeta(Board board, Mark mover, Window window) {
    Result result = Judge.winner(board);
    if (result != Result.OPEN) {
      return score(result);
    }
    for (int cell : board.blanks()) {
      int value = alphaBeta(board.with(cell, mover), mover.opponent(), window);
      window = narrow(window, mover, value);
      if (window.isClosed()) {
        break; // alpha >= beta: the other side will never let the game come here.
      }
    }
    return window.sureFor(mover);
  }

  /** The window once the mover has found a move of this value. */
  public static Window narrow(Window window, Mark mover, int value) {
    return mover == Mark.X
        ? new Window(Math.max(window.alpha(), value), window.beta())
        : new Window(window.alpha(), Math.min(window.beta(), value));
  }
}
