package tictactoe.check.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.core.Game;
import tictactoe.core.Judge;
import tictactoe.core.Line;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.core.Rules;
import tictactoe.internal.Dice;

/** Leads games against a computer towards each kind of ending. */
final class Steering {
  /** The number of games after which the endings repeat. */
  static final int ENDINGS = goalsFor(Mark.X).size();

  private final Map<Mark, List<Expectimax>> goals = new HashMap<>();

  /** A move towards the ending that has this number, from 0. */
  int move(int ending, Game game, Dice dice) {
    List<Expectimax> mine = goals.computeIfAbsent(game.toMove(), Steering::goalsFor);
    List<Integer> best = mine.get(ending % ENDINGS).bestMoves(game.board());
    // The dice make games differ even where the computer's never do.
    return best.get(dice.roll(best.size()));
  }

  /** The most telling come first. */
  private static List<Expectimax> goalsFor(Mark mine) {
    Expectimax tie = new Expectimax(board -> Judge.winner(board) == Result.TIE, mine);
    Expectimax fullWin =
        new Expectimax(board -> board.isFull() && Judge.winner(board) != Result.TIE, mine);
    // Only this reaches a tie against a computer that makes no mistake.
    Expectimax noLoss =
        new Expectimax(board -> Judge.winner(board) != Result.winFor(mine.opponent()), mine);
    List<Expectimax> goals = new ArrayList<>(List.of(noLoss, tie, fullWin));
    for (Line line : Rules.CLASSIC.lines()) {
      goals.add(new Expectimax(board -> board.allAre(line, mine.opponent()), mine));
      goals.add(new Expectimax(board -> board.allAre(line, mine), mine));
    }
    goals.addAll(List.of(noLoss, tie, fullWin));
    return goals;
  }
}
