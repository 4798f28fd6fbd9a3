package tictactoe.check.convention;

import java.util.ArrayList;
import java.util.List;
import tictactoe.core.Board;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.core.Rules;
import tictactoe.internal.Text;

/** A 3×3 board as two {@link CellSets}, which is quick to make and judge by the thousand. */
public record Position(int xs, int os) {
  public static final Position EMPTY = new Position(0, 0);

  public static Position of(Board board) {
    Position position = EMPTY;
    for (int cell = 0; cell < CellSets.CELLS; cell++) {
      position = position.with(cell, board.at(cell));
    }
    return position;
  }

  /** Reads texts of nine cells such as {@code XO..X.O..}, which are parted by spaces. */
  public static List<Position> listOf(String boards) {
    List<Position> positions = new ArrayList<>();
    for (String cells : Text.split(boards, ' ')) {
      Position position = EMPTY;
      for (int cell = 0; cell < cells.length(); cell++) {
        char symbol = cells.charAt(cell);
        position = symbol == '.' ? position : position.with(cell, symbol == 'X' ? Mark.X : Mark.O);
      }
      positions.add(position);
    }
    return positions;
  }

  public Mark at(int cell) {
    return (xs >> cell & 1) != 0 ? Mark.X : (os >> cell & 1) != 0 ? Mark.O : Mark.BLANK;
  }

  public Position with(int cell, Mark mark) {
    int bit = 1 << cell;
    return new Position(
        mark == Mark.X ? xs | bit : xs & ~bit, mark == Mark.O ? os | bit : os & ~bit);
  }

  /** The cells that hold a mark, or that are blank. */
  public int cellsOf(Mark mark) {
    return mark == Mark.X ? xs : mark == Mark.O ? os : CellSets.ALL & ~xs & ~os;
  }

  /** The lines that are filled with a mark, as in {@link CellSets#linesIn}. */
  public int linesOf(Mark mark) {
    return CellSets.linesIn(cellsOf(mark));
  }

  public int count(Mark mark) {
    return Integer.bitCount(cellsOf(mark));
  }

  public List<Integer> blanks() {
    return CellSets.toList(cellsOf(Mark.BLANK));
  }

  public boolean isFull() {
    return (xs | os) == CellSets.ALL;
  }

  /** The side that has a line, or {@code BLANK} if neither has. */
  public Mark winner() {
    return CellSets.linesIn(xs) != 0 ? Mark.X : CellSets.linesIn(os) != 0 ? Mark.O : Mark.BLANK;
  }

  public Result result() {
    Mark winner = winner();
    return winner != Mark.BLANK ? Result.winFor(winner) : isFull() ? Result.TIE : Result.OPEN;
  }

  /** Whose turn it is, if X began. */
  public Mark mover() {
    return count(Mark.X) > count(Mark.O) ? Mark.O : Mark.X;
  }

  public Board board() {
    Mark[] marks = new Mark[CellSets.CELLS];
    for (int cell = 0; cell < marks.length; cell++) {
      marks[cell] = at(cell);
    }
    return Board.of(Rules.CLASSIC, marks);
  }
}
