package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Judge;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.internal.Dice;

/** The games that two players need to play, so that each rule is put to the test. */
final class GamePlan {
  private static final int CANDIDATES = 6000;

  private GamePlan() {}

  /** A class of its own, so that the games are chosen only when they are first needed. */
  private static final class Chosen {
    static final List<List<Integer>> GAMES = choose();
  }

  /**
   * Each line for each side, soonest and later; each line and each cell on the ninth move; two
   * lines at once; ties; and for each side, each of the 76 sets of three cells that are no line.
   */
  static List<List<Integer>> games() {
    return Chosen.GAMES;
  }

  /** The moves of a game that passes through a board, or none if X began no such game. */
  static List<Integer> gameTo(Board board) {
    List<Integer> cells = new ArrayList<>();
    return reach(Game.classic(), board, cells) ? cells : List.of();
  }

  /** The shortest game in which a side holds just these cells, and the other has no line. */
  static List<Integer> gameWith(List<Integer> three, boolean forSecond) {
    Board board = Board.empty();
    for (int cell : three) {
      board = board.with(cell, forSecond ? Mark.O : Mark.X);
    }
    Mark other = forSecond ? Mark.X : Mark.O;
    for (int cell : board.blanks()) {
      Board more = board.with(cell, other);
      if (board.count(other) < (forSecond ? 3 : 2) && Judge.winner(more) == Result.OPEN) {
        board = more;
      }
    }
    return gameTo(board);
  }

  private static boolean reach(Game game, Board goal, List<Integer> cells) {
    for (int cell : game.board().blanks()) {
      if (goal.at(cell) == game.toMove() && game.canPlay(cell)) {
        cells.add(cell);
        if (reach(game.play(cell), goal, cells)) {
          return true;
        }
        cells.remove(cells.size() - 1);
      }
    }
    return game.board().equals(goal);
  }

  /** A greedy cover: again and again, the random game that meets the most goals still unmet. */
  private static List<List<Integer>> choose() {
    Dice dice = new Dice(1);
    List<List<Integer>> candidates = new ArrayList<>();
    List<List<Integer>> goals = new ArrayList<>();
    for (int i = 0; i < CANDIDATES; i++) {
      Game game = Game.classic();
      List<Integer> cells = new ArrayList<>();
      while (game.result() == Result.OPEN) {
        int[] blanks = game.board().blanks();
        game = game.play(blanks[dice.roll(blanks.length)]);
        cells.add(game.lastMove());
      }
      candidates.add(cells);
      goals.add(Goals.metBy(game));
    }
    boolean[] met = new boolean[Goals.COUNT];
    List<List<Integer>> games = new ArrayList<>();
    for (int best = mostUseful(goals, met); best >= 0; best = mostUseful(goals, met)) {
      games.add(candidates.get(best));
      for (int goal : goals.get(best)) {
        met[goal] = true;
      }
    }
    games.sort((a, b) -> a.size() - b.size());
    return games;
  }

  private static int mostUseful(List<List<Integer>> goals, boolean[] met) {
    int best = -1;
    int bestGain = 0;
    for (int game = 0; game < goals.size(); game++) {
      int gain = 0;
      for (int goal : goals.get(game)) {
        gain += met[goal] ? 0 : 1;
      }
      if (gain > bestGain) {
        best = game;
        bestGain = gain;
      }
    }
    return best;
  }
}
