package tictactoe.teach;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Board;
import tictactoe.core.Line;
import tictactoe.core.Mark;
import tictactoe.core.Rules;

/**
 * {@link tictactoe.core.Judge#winner} one step at a time: a step for each line until one wins, and
 * then, if none did, a step for the tie check.
 */
public final class Scan {
  /** What a step finds. */
  public enum Finding {
    /** The cells differ. */
    MIXED,
    /** The cells are all blank, and the test for blanks passes over them. */
    BLANKS,
    /** The cells are all one player's. */
    WIN,
    /** The cells are all blank, and without the test for blanks they win. */
    BLANKS_WIN,
    /** No line won, and the board is full. */
    TIE,
    /** No line won, and a cell is blank. */
    OPEN
  }

  private final Board board;
  private final boolean diagonalsFirst;
  private final boolean blankTest;
  private final List<Line> lines = new ArrayList<>();
  private int stepCount = 1;

  /** The order is rows, columns, diagonals; or else diagonals, columns, rows. */
  public Scan(Board board, boolean diagonalsFirst, boolean blankTest) {
    this.board = board;
    this.diagonalsFirst = diagonalsFirst;
    this.blankTest = blankTest;
    for (int turn = 0; turn < 3; turn++) {
      for (Line line : board.rules().lines()) {
        if (placeInOrder(line) == (diagonalsFirst ? 2 - turn : turn)) {
          lines.add(line);
        }
      }
    }
    while (finding(stepCount) == Finding.MIXED || finding(stepCount) == Finding.BLANKS) {
      stepCount++;
    }
  }

  /** 0 for a row, 1 for a column, 2 for a diagonal. */
  private int placeInOrder(Line line) {
    Rules rules = board.rules();
    if (rules.row(line.first()) == rules.row(line.last())) {
      return 0;
    }
    return line.step() == rules.columns() ? 1 : 2;
  }

  public Board board() {
    return board;
  }

  public boolean takesDiagonalsFirst() {
    return diagonalsFirst;
  }

  public boolean testsForBlanks() {
    return blankTest;
  }

  /** The table of lines, in this scan's order. */
  public List<Line> lines() {
    return lines;
  }

  /** The steps are numbered from 1 to this. */
  public int stepCount() {
    return stepCount;
  }

  /** The line that a step looks at, or null before the first step and at the tie check. */
  public @Nullable Line line(int step) {
    return step >= 1 && step <= lines.size() ? lines.get(step - 1) : null;
  }

  /** What one of the numbered steps finds. */
  public Finding finding(int step) {
    Line line = line(step);
    if (line == null) {
      return board.isFull() ? Finding.TIE : Finding.OPEN;
    }
    Mark mark = board.at(line.first());
    if (!board.allAre(line, mark)) {
      return Finding.MIXED;
    }
    if (mark != Mark.BLANK) {
      return Finding.WIN;
    }
    return blankTest ? Finding.BLANKS : Finding.BLANKS_WIN;
  }
}
