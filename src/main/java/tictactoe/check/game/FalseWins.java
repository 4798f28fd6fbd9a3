package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Line;
import tictactoe.core.Mark;
import tictactoe.core.Rules;
import tictactoe.internal.Sentence;

/** Names the cause of a win that was announced where no one has a line. */
final class FalseWins {
  private FalseWins() {}

  /** Takes all the games, and the one that was ended. */
  static GameFault diagnose(List<PlayedGame> games, Game ended, Proof proof) {
    Board board = ended.board();
    Mark mover = ended.toMove().opponent();
    List<Board> goneOnFrom = new ArrayList<>();
    for (PlayedGame game : games) {
      for (int index = 0; index <= game.lastCounted(); index++) {
        if (game.wentOnAfter(index)) {
          goneOnFrom.add(game.turns().get(index).after().board());
        }
      }
    }
    for (Line line : Rules.CLASSIC.lines()) {
      List<Integer> cells = List.of(line.cell(0), line.cell(1), line.cell(2));
      if (board.allAre(line, Mark.BLANK)
          && board.count(mover) < 3
          && isAlwaysAWin(cells, Mark.BLANK, goneOnFrom)) {
        return new GameFault("blank-line", Sentence.of("referee.blankLine"), proof).lighting(cells);
      }
    }
    List<Integer> held = cellsOf(board, mover);
    if (held.size() == 3 && isAlwaysAWin(held, mover, goneOnFrom)) {
      return new GameFault("false-line", Sentence.of("referee.falseLine"), proof).lighting(held);
    }
    return new GameFault("other", Sentence.of("referee.falseWin"), proof);
  }

  /**
   * Short games to tell which three cells ended a longer one: one for each set that the last move
   * completed.
   */
  static List<List<Integer>> gamesToTell(Game ended) {
    int[] moves = ended.moves();
    int last = moves.length - 1;
    List<List<Integer>> games = new ArrayList<>();
    for (int b = last - 2; b >= 0 && last >= 6; b -= 2) {
      for (int a = b - 2; a >= 0; a -= 2) {
        games.add(GamePlan.gameWith(List.of(moves[a], moves[b], moves[last]), last % 2 == 1));
      }
    }
    return games;
  }

  private static boolean isAlwaysAWin(List<Integer> cells, Mark mark, List<Board> goneOnFrom) {
    for (Board board : goneOnFrom) {
      if (cellsOf(board, mark).containsAll(cells)) {
        return false;
      }
    }
    return true;
  }

  private static List<Integer> cellsOf(Board board, Mark mark) {
    List<Integer> cells = new ArrayList<>();
    for (int cell = 0; cell < 9; cell++) {
      if (board.at(cell) == mark) {
        cells.add(cell);
      }
    }
    return cells;
  }
}
