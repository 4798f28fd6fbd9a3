package tictactoe.check.convention;

import static tictactoe.check.convention.CellSets.CELLS;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Listing.Variable;
import tictactoe.check.driver.Value;
import tictactoe.core.Mark;

/**
 * Exactly how a board is written: its shape, and for some shapes a little more.
 *
 * @param keys a dictionary's keys in reading order; none for a list
 * @param filler the unused item 0 of a list of ten; null if it is like any blank
 * @param isJoined whether each row, or a flat board, is one string
 */
public record Layout(BoardShape shape, List<Value> keys, @Nullable Value filler, boolean isJoined) {
  public static final Layout FLAT = listOf(BoardShape.FLAT, null);
  public static final Layout ROWS = listOf(BoardShape.ROWS, null);
  public static final Layout FROM_1 = listOf(BoardShape.FROM_1, null);
  static final Layout ONE_STRING = new Layout(BoardShape.FLAT, List.of(), null, true);
  static final Layout ROW_STRINGS = new Layout(BoardShape.ROWS, List.of(), null, true);

  /** Those that are tried when a program has no starting board, the most common first. */
  public static final List<Layout> COMMON =
      List.of(
          FLAT,
          ROWS,
          FROM_1,
          listOf(BoardShape.FROM_1, Value.of("#")),
          numberedDictionary(false),
          numberedDictionary(true),
          ROW_STRINGS,
          ONE_STRING);

  static Layout listOf(BoardShape shape, @Nullable Value filler) {
    return new Layout(shape, List.of(), filler, false);
  }

  static Layout numberedDictionary(boolean keysAreText) {
    CellValues numbers = CellValues.USUAL.withBlank(CellValues.numbered(1, keysAreText));
    List<Value> keys = new ArrayList<>();
    for (int cell = 0; cell < CELLS; cell++) {
      keys.add(numbers.blankAt(cell));
    }
    return new Layout(BoardShape.FROM_1, keys, null, false);
  }

  public Value write(Position position, CellValues marks) {
    if (!keys.isEmpty()) {
      Map<Value, Value> entries = new LinkedHashMap<>();
      for (int cell = 0; cell < CELLS; cell++) {
        entries.put(keys.get(cell), valueAt(cell, position, marks));
      }
      return new Value.Fields(entries);
    }
    if (shape != BoardShape.ROWS) {
      return stretch(isListOfTen() ? -1 : 0, CELLS, position, marks);
    }
    List<Value> rows = new ArrayList<>(3);
    for (int cell = 0; cell < CELLS; cell += 3) {
      rows.add(stretch(cell, cell + 3, position, marks));
    }
    return new Value.Items(rows);
  }

  private Value stretch(int from, int to, Position position, CellValues marks) {
    List<Value> cells = new ArrayList<>(to - from);
    for (int cell = from; cell < to; cell++) {
      cells.add(valueAt(cell, position, marks));
    }
    Value list = new Value.Items(cells);
    return isJoined ? Value.of(String.join("", list.asListOf(Value::bare))) : list;
  }

  private Value valueAt(int cell, Position position, CellValues marks) {
    if (cell < 0) {
      return filler == null ? marks.blankAt(cell) : filler;
    }
    Mark mark = position.at(cell);
    return mark == Mark.BLANK ? marks.blankAt(cell) : marks.of(mark);
  }

  /** The list of the numbers of one side's cells. */
  public Value numbersOf(Position position, Mark side) {
    int first = isListOfTen() ? 1 : 0;
    return Value.listOf(CellSets.toList(position.cellsOf(side)), cell -> Value.of(first + cell));
  }

  /** Cells as the program writes them: {@code 5}, {@code [1][2]} or a key. */
  public String namesOf(List<Integer> cells) {
    List<String> names = new ArrayList<>();
    for (int cell : cells) {
      if (!keys.isEmpty()) {
        names.add(keys.get(cell).shown());
      } else if (shape == BoardShape.ROWS) {
        names.add("[" + cell / 3 + "][" + cell % 3 + "]");
      } else {
        names.add(String.valueOf(isListOfTen() ? cell + 1 : cell));
      }
    }
    return String.join(", ", names);
  }

  /** The cell at a place among the board's plain values. */
  public int cellAt(int place) {
    return isListOfTen() ? place - 1 : place;
  }

  /** Whether a parameter or variable can hold it. A typed language makes its own strings. */
  public boolean suits(Variable variable) {
    int dimensions = shape == BoardShape.ROWS ? 2 : 1;
    return !variable.hasType()
        || (keys.isEmpty() && !isJoined && variable.dimensions() == dimensions);
  }

  /** Whether a cell can hold a value. In a string, it must be one character. */
  public boolean holds(Value value) {
    return !isJoined || value.asText().length() == 1;
  }

  private boolean isListOfTen() {
    return shape == BoardShape.FROM_1 && keys.isEmpty();
  }
}
