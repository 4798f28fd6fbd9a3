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
  static final int ENDINGS = new Steering(false).goalsFor(Mark.X).size();

  private final Map<Mark, List<Expectimax>> goals = new HashMap<>();
  private final boolean searches;

  Steering(boolean searches) {
    this.searches = searches;
  }

  /** A move towards the ending that has this number, from 0. */
  int move(int ending, Game game, Dice dice) {
    List<Expectimax> mine = goals.computeIfAbsent(game.toMove(), this::goalsFor);
    List<Integer> best = mine.get(ending % ENDINGS).bestMoves(game.board());
    // The dice make games differ even where the computer's never do.
    return best.get(dice.roll(best.size()));
  }

  /** The most telling come first. */
  private List<Expectimax> goalsFor(Mark mine) {
    Expectimax tie = new Expectimax(board -> Judge.winner(board) == Result.TIE, mine, searches);
    Expectimax fullWin =
        new Expectimax(
            board -> board.isFull() && Judge.winner(board) != Result.TIE, mine, searches);
    // Only this reaches a tie against a computer that makes no mistake.
    Expectimax noLoss =
        new Expectimax(
            board -> Judge.winner(board) != Result.winFor(mine.opponent()), mine, searches);
    List<Expectimax> goals = new ArrayList<>(List.of(noLoss, tie, fullWin));
    for (Line line : Rules.CLASSIC.lines()) {
      goals.add(new Expectimax(board -> board.allAre(line, mine.opponent()), mine, searches));
      goals.add(new Expectimax(board -> board.allAre(line, mine), mine, searches));
    }
    goals.addAll(List.of(noLoss, tie, fullWin));
    return goals;
  }
}
