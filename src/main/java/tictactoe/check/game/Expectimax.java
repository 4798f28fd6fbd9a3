package tictactoe.check.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tictactoe.core.Board;
import tictactoe.core.Judge;
import tictactoe.core.Mark;
import tictactoe.core.Result;

/** Finds the moves with the best chance of one ending against a computer. */
final class Expectimax {
  /** A chance is counted in parts of 9!, so that every mean over a side's moves is whole. */
  private static final int CERTAIN = 362_880;

  private final Predicate<Board> isGoal;
  private final Mark mine;
  private final boolean isCareful;
  private final Map<Board, Integer> chances = new HashMap<>();

  /** The computer is taken to play at random, but a careful one wins or blocks where it can. */
  Expectimax(Predicate<Board> isGoal, Mark mine, boolean isCareful) {
    this.isCareful = isCareful;
    this.isGoal = isGoal;
    this.mine = mine;
  }

  List<Integer> bestMoves(Board board) {
    int best = chanceBeforeMyMove(board);
    List<Integer> moves = new ArrayList<>();
    for (int cell : board.blanks()) {
      if (Judge.winner(board) != Result.OPEN
          || chanceBeforeItsMove(board.with(cell, mine)) == best) {
        moves.add(cell);
      }
    }
    return moves;
  }

  /** The best over my moves. */
  private int chanceBeforeMyMove(Board board) {
    if (Judge.winner(board) != Result.OPEN) {
      return isGoal.test(board) ? CERTAIN : 0;
    }
    int best = 0;
    for (int cell : board.blanks()) {
      best = Math.max(best, chanceBeforeItsMove(board.with(cell, mine)));
    }
    return best;
  }

  /** The mean over the computer's moves. */
  private int chanceBeforeItsMove(Board board) {
    Integer known = chances.get(board);
    if (known != null) {
      return known;
    }
    if (Judge.winner(board) != Result.OPEN) {
      return isGoal.test(board) ? CERTAIN : 0;
    }
    int sum = 0;
    int[] replies = replies(board);
    for (int cell : replies) {
      sum += chanceBeforeMyMove(board.with(cell, mine.opponent()));
    }
    int mean = sum / replies.length;
    chances.put(board, mean);
    return mean;
  }

  private int[] replies(Board board) {
    for (Mark side : List.of(mine.opponent(), mine)) {
      for (int cell : board.blanks()) {
        if (isCareful && Judge.winner(board.with(cell, side)) == Result.winFor(side)) {
          return new int[] {cell};
        }
      }
    }
    return board.blanks();
  }
}
