package tictactoe.check.convention;

import java.util.List;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Value;
import tictactoe.core.InputException;
import tictactoe.core.Mark;

/**
 * The values in a program's cells.
 *
 * @param blank the value in an empty cell, or one of {@link #NUMBERED}
 */
public record CellValues(Value x, Value o, Value blank) {
  public static final CellValues USUAL =
      new CellValues(Value.of("X"), Value.of("O"), Value.of(" "));

  /** The blanks that stand for cells that hold their own number. */
  public static final List<Value> NUMBERED =
      List.of(numbered(0, false), numbered(1, false), numbered(0, true), numbered(1, true));

  /** The blank for cells that hold their number, counted from 0 or 1, perhaps as a digit. */
  public static Value numbered(int from, boolean asText) {
    Value blank = Value.object("from", Value.of(from));
    return asText ? blank.with("text", Value.of(true)) : blank;
  }

  /**
   * Reads the attribute {@code marks}.
   *
   * @throws InputException unless it is JSON for a list of three different values
   */
  public static CellValues parse(String json) {
    try {
      return from(Json.read(json));
    } catch (IllegalArgumentException notJson) {
      throw refusal();
    }
  }

  /**
   * Reads the option {@code marks}.
   *
   * @throws InputException unless it is a list of three values that an answer can tell apart
   */
  public static CellValues from(Value list) {
    List<Value> values = list.asList();
    if (values.size() != 3 || !values.get(0).isPlain() || !values.get(1).isPlain()) {
      throw refusal();
    }
    Value blank = values.get(2);
    if (!blank.isPlain()) {
      String from = blank.get("from").word();
      if (!from.equals("0") && !from.equals("1")) {
        throw refusal();
      }
      blank = numbered(from.equals("0") ? 0 : 1, blank.get("text").isTrue());
    }
    CellValues marks = new CellValues(values.get(0), values.get(1), blank);
    if (!marks.areDifferent()) {
      throw refusal();
    }
    return marks;
  }

  private static InputException refusal() {
    return InputException.badOption("error.marks");
  }

  /** Whether an answer can tell the three apart, in either case and with or without quotes. */
  public boolean areDifferent() {
    for (int cell = 0; cell < (isNumbered() ? CellSets.CELLS : 1); cell++) {
      String empty = blankAt(cell).word();
      if (empty.equals(x.word()) || empty.equals(o.word())) {
        return false;
      }
    }
    return !x.word().equals(o.word());
  }

  /** Whether each empty cell holds its own number. */
  public boolean isNumbered() {
    return !blank.isPlain();
  }

  /** The value for X or O. */
  public Value of(Mark player) {
    return player == Mark.X ? x : o;
  }

  /** The value in a cell while it is empty. */
  public Value blankAt(int cell) {
    if (!isNumbered()) {
      return blank;
    }
    int number = cell + blank.get("from").asInt();
    return blank.get("text").isTrue() ? Value.of(String.valueOf(number)) : Value.of(number);
  }

  public CellValues withBlank(Value otherBlank) {
    return new CellValues(x, o, otherBlank);
  }

  /** The option {@code marks} that stands for these. */
  public Value toValue() {
    return new Value.Items(List.of(x, o, blank));
  }
}
