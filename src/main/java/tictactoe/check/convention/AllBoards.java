package tictactoe.check.convention;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tictactoe.core.Board;
import tictactoe.core.Mark;
import tictactoe.core.Result;

/** The 3×3 boards of games that X began: fewest marks first, then in the order of their text. */
public final class AllBoards {
  public static final int COUNT = 5478;

  private static final List<Position> POSITIONS = build();

  private AllBoards() {}

  public static List<Position> positions() {
    return POSITIONS;
  }

  public static List<Board> list() {
    List<Board> boards = new ArrayList<>();
    for (Position position : POSITIONS) {
      boards.add(position.board());
    }
    return boards;
  }

  /** How many of the boards have this result. */
  public static int count(Result kind) {
    int count = 0;
    for (Position position : POSITIONS) {
      count += position.result() == kind ? 1 : 0;
    }
    return count;
  }

  private static List<Position> build() {
    List<Position> positions = new ArrayList<>();
    for (int marks = 0; marks <= CellSets.CELLS; marks++) {
      fill(Position.EMPTY, 0, (marks + 1) / 2, marks / 2, positions);
    }
    return Collections.unmodifiableList(positions);
  }

  /** Places so many more of each mark in every way, from a cell on. In ASCII, O comes before X. */
  private static void fill(Position start, int cell, int xs, int os, List<Position> positions) {
    if (xs + os == 0) {
      if (start.linesOf(start.mover()) == 0) {
        positions.add(start);
      }
      return;
    }
    if (xs + os < CellSets.CELLS - cell) {
      fill(start, cell + 1, xs, os, positions);
    }
    if (os > 0) {
      fill(start.with(cell, Mark.O), cell + 1, xs, os - 1, positions);
    }
    if (xs > 0) {
      fill(start.with(cell, Mark.X), cell + 1, xs - 1, os, positions);
    }
  }
}
