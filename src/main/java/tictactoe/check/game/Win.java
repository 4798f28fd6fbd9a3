package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Board;
import tictactoe.core.Judge;
import tictactoe.core.Line;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.core.Rules;
import tictactoe.internal.Sentence;

/** The turn of a game on which someone completed a line. */
record Win(PlayedGame game, int index) {
  Turn turn() {
    return game.turns().get(index);
  }

  Sight sight() {
    return turn().sight();
  }

  Board board() {
    return turn().after().board();
  }

  Mark winner() {
    return turn().after().result() == Result.X ? Mark.X : Mark.O;
  }

  /** Whether the winner is the side that a person played first. */
  boolean isFirstPlayers() {
    return winner() == game.start().toMove();
  }

  /** The cells of every line that was completed. */
  List<Integer> cells() {
    List<Integer> cells = new ArrayList<>();
    for (Line line : Judge.judge(board()).lines()) {
      for (int cell : line.cells()) {
        cells.add(cell);
      }
    }
    return cells;
  }

  /** The turn that put down a mark after it, or null if none did. */
  @Nullable Turn moveAfter() {
    Turn next = turn().isOverrun() ? turn() : game.next(index);
    return next != null && next.outcome() == Turn.Outcome.PLAYED_ON ? next : null;
  }

  /** Whether the same side won by the same cells. */
  boolean isLike(Win other) {
    return isFirstPlayers() == other.isFirstPlayers() && cells().equals(other.cells());
  }

  /** Whether a move after it filled the board, or gave the loser a line too. */
  boolean isEndedAgain() {
    Turn after = moveAfter();
    Board shown = after == null ? null : after.sight().fullest();
    for (Line line : Rules.CLASSIC.lines()) {
      if (shown != null && (shown.isFull() || shown.allAre(line, winner().opponent()))) {
        return true;
      }
    }
    return false;
  }

  GameFault fault(String mistake, Sentence sentence) {
    return new GameFault(mistake, sentence, game.proof(index)).lighting(cells());
  }
}
