package tictactoe.check.player;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.check.calling.Situation;
import tictactoe.core.Result;

/** The result of each 3×3 position with best play, by negamax with a transposition table. */
final class PerfectPlay {
  private final Map<Situation, Integer> known = new HashMap<>();

  /** The cells that keep the best result that the mover can get. */
  List<Integer> bestMoves(Situation at) {
    List<Integer> best = at.position().blanks();
    best.removeIf(cell -> -value(after(at, cell)) != value(at));
    return best;
  }

  /** The cells that win at once. */
  static List<Integer> winningMoves(Situation at) {
    List<Integer> winning = at.position().blanks();
    winning.removeIf(cell -> at.position().with(cell, at.mark()).winner() != at.mark());
    return winning;
  }

  private static Situation after(Situation at, int cell) {
    return new Situation(at.position().with(cell, at.mark()), at.mark().opponent());
  }

  /** 1 if the mover wins, 0 for a tie, -1 if the mover loses. */
  private int value(Situation at) {
    Integer value = known.get(at);
    if (value == null) {
      Result result = at.position().result();
      value = result == Result.TIE ? 0 : -1;
      for (int cell : result == Result.OPEN ? at.position().blanks() : List.<Integer>of()) {
        value = Math.max(value, -value(after(at, cell)));
      }
      known.put(at, value);
    }
    return value;
  }
}
