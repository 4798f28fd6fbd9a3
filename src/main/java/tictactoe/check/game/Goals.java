package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import tictactoe.core.Game;
import tictactoe.core.Judge;
import tictactoe.core.Line;

/** Numbers the things that a game can put to the test. Each kind has a block of numbers. */
final class Goals {
  private enum Kind {
    SOONEST_WIN,
    LATER_WIN,
    WIN_BY_CELL,
    NINTH_MOVE_LINE,
    NINTH_MOVE_CELL,
    TWO_LINES,
    TIE,
    THREE_CELLS
  }

  /** Room for each set of cells, for each side. */
  private static final int BLOCK = 1024;

  static final int COUNT = Kind.values().length * BLOCK;

  private Goals() {}

  /** Takes a finished game that X began. */
  static List<Integer> metBy(Game game) {
    List<Integer> goals = new ArrayList<>();
    int[] moves = game.moves();
    int last = moves.length - 1;
    List<Line> lines = Judge.judge(game.board()).lines();
    if (lines.isEmpty()) {
      goals.add(goal(Kind.TIE, 0, game.lastMove() % 4));
    } else if (lines.size() > 1) {
      goals.add(goal(Kind.TWO_LINES, 0, game.lastMove() % 2));
    } else if (game.board().isFull()) {
      goals.add(goal(Kind.NINTH_MOVE_LINE, 0, setOf(lines.get(0).cells())));
      goals.add(goal(Kind.NINTH_MOVE_CELL, 0, game.lastMove()));
    } else {
      Kind kind = moves.length <= 6 ? Kind.SOONEST_WIN : Kind.LATER_WIN;
      goals.add(goal(kind, last % 2, setOf(lines.get(0).cells())));
      goals.add(goal(Kind.WIN_BY_CELL, last % 2, game.lastMove()));
    }
    // A set counts only while the game goes on, where taking it for a line shows most plainly.
    for (int c = 4; c < last; c++) {
      for (int b = c - 2; b >= 0; b -= 2) {
        for (int a = b - 2; a >= 0; a -= 2) {
          goals.add(goal(Kind.THREE_CELLS, c % 2, setOf(moves[a], moves[b], moves[c])));
        }
      }
    }
    return goals;
  }

  @SuppressWarnings("EnumOrdinal") // The numbers are kept nowhere.
  private static int goal(Kind kind, int side, int which) {
    return kind.ordinal() * BLOCK + side * (BLOCK / 2) + which;
  }

  private static int setOf(int... cells) {
    int set = 0;
    for (int cell : cells) {
      set |= 1 << cell;
    }
    return set;
  }
}
