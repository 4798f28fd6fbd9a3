package tictactoe.check.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Judge;
import tictactoe.core.Line;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.core.Rules;
import tictactoe.internal.Dice;

/**
 * Chooses moves that give the best chance of one ending, against a computer that plays at random.
 */
final class Steering {
  private final Predicate<Board> isGoal;
  private final Mark mine;
  private final Map<Board, Double> chances = new HashMap<>();

  private Steering(Predicate<Board> isGoal, Mark mine) {
    this.isGoal = isGoal;
    this.mine = mine;
  }

  /** The endings to steer for, the most telling first. */
  static List<Steering> all(Mark mine) {
    Predicate<Board> tie = board -> Judge.winner(board) == Result.TIE;
    Predicate<Board> fullWin = board -> board.isFull() && Judge.winner(board) != Result.TIE;
    List<Predicate<Board>> goals = new ArrayList<>(List.of(tie, fullWin));
    for (Line line : Rules.CLASSIC.lines()) {
      goals.add(board -> board.allAre(line, mine.opponent()));
      goals.add(board -> board.allAre(line, mine));
    }
    goals.addAll(List.of(tie, fullWin));
    List<Steering> all = new ArrayList<>();
    for (Predicate<Board> goal : goals) {
      all.add(new Steering(goal, mine));
    }
    return all;
  }

  /** One of the best moves. The dice make games differ even where the computer's never do. */
  int move(Game game, Dice dice) {
    Board board = game.board();
    List<Integer> best = new ArrayList<>();
    double bestChance = -1;
    for (int cell : board.blanks()) {
      double chance = chanceAfterMyMove(board.with(cell, mine));
      if (chance > bestChance + 1e-9) {
        best.clear();
        bestChance = chance;
      }
      if (chance > bestChance - 1e-9) {
        best.add(cell);
      }
    }
    return best.get(dice.roll(best.size()));
  }

  /** Expectimax: the mean over the computer's replies, and the best of my answers to each. */
  private double chanceAfterMyMove(Board board) {
    if (Judge.winner(board) != Result.OPEN) {
      return isGoal.test(board) ? 1 : 0;
    }
    Double known = chances.get(board);
    if (known == null) {
      double sum = 0;
      for (int reply : board.blanks()) {
        sum += chanceAfterReply(board.with(reply, mine.opponent()));
      }
      known = sum / board.count(Mark.BLANK);
      chances.put(board, known);
    }
    return known;
  }

  private double chanceAfterReply(Board board) {
    if (Judge.winner(board) != Result.OPEN) {
      return isGoal.test(board) ? 1 : 0;
    }
    double best = 0;
    for (int cell : board.blanks()) {
      best = Math.max(best, chanceAfterMyMove(board.with(cell, mine)));
    }
    return best;
  }
}
