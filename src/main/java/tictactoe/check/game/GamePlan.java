package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Judge;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.internal.Text;

/** The games that two players need to play, so that each rule is put to the test. */
final class GamePlan {
  /**
   * Each line for each side, soonest and later, and with each of its cells last; each line and each
   * cell on the ninth move; two lines at once; ties; and for each side, each of the 76 sets of
   * three cells that are no line.
   */
  static final List<List<Integer>> GAMES =
      games(
          "51694 87562 74395 73928 53129 32659 26173 15764 941635 457268 812569 234956"
              + " 652317 582967 618273 345721 7842536 5679248 6913457 3795241 8793165 5172893"
              + " 5176829 9537486 18964235 47396521 27861543 24863197 89167453 93875142 24917536"
              + " 39675128 732189645 362159487 825436179 674582913 951876234 647518392 423675891"
              + " 516274983 435289176 172358649 214396758 138465927 362198574 596287341 214365987"
              + " 127359684 137824569 468217935 165289374 124736589 649178532");

  /** A win for each side, a tie, and a win on the ninth move. */
  static final List<List<Integer>> ONE_OF_EACH = games("51694 951634 123546879 123546897");

  /** One side's moves alone, straight along each line. */
  static final List<List<Integer>> LINES = games("123 456 789 147 258 369 159 357");

  private GamePlan() {}

  /** Each game is its cells, from 1. */
  private static List<List<Integer>> games(String written) {
    List<List<Integer>> games = new ArrayList<>();
    for (String game : Text.split(written, ' ')) {
      List<Integer> cells = new ArrayList<>();
      for (int i = 0; i < game.length(); i++) {
        cells.add(game.charAt(i) - '1');
      }
      games.add(List.copyOf(cells));
    }
    return List.copyOf(games);
  }

  /** A game through each of these boards that X can begin. */
  static List<List<Integer>> gamesTo(List<Board> boards) {
    List<List<Integer>> games = new ArrayList<>();
    boards.forEach(board -> games.add(gameTo(board)));
    games.removeIf(List::isEmpty);
    return games;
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
}
