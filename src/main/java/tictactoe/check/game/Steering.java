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
  private final Map<Board, Double> beforeMyMove = new HashMap<>();
  private final Map<Board, Double> beforeItsMove = new HashMap<>();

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
      double chance = chance(board.with(cell, mine), mine.opponent());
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
  private double chance(Board board, Mark toMove) {
    Map<Board, Double> known = toMove == mine ? beforeMyMove : beforeItsMove;
    Double chance = known.get(board);
    if (chance == null) {
      boolean isOver = Judge.winner(board) != Result.OPEN;
      double sum = 0;
      double best = isOver && isGoal.test(board) ? 1 : 0;
      for (int cell : isOver ? new int[0] : board.blanks()) {
        double next = chance(board.with(cell, toMove), toMove.opponent());
        sum += next;
        best = Math.max(best, next);
      }
      chance = isOver || toMove == mine ? best : sum / board.count(Mark.BLANK);
      known.put(board, chance);
    }
    return chance;
  }
}
