package tictactoe.check.player;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Binding;
import tictactoe.check.calling.Replies;
import tictactoe.check.calling.Situation;
import tictactoe.check.convention.CellSets;
import tictactoe.check.convention.Layout;
import tictactoe.check.convention.Position;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Value;
import tictactoe.core.InputException;
import tictactoe.core.Mark;
import tictactoe.internal.Text;

/**
 * How a player's replies are read as cells.
 *
 * <p>A reply is first taken apart into plain values, each with a path: in {@code {"move":[1,2]}},
 * {@code .move.0} is 1. The empty path is a value that is plain already.
 *
 * @param path where the cell is or, with {@code columnPath}, the row
 * @param columnPath where the column is, or null
 * @param from the number of the first cell, row or column: 0 or 1
 */
record MoveReading(String path, @Nullable String columnPath, int from) {
  static final MoveReading USUAL = new MoveReading("", null, 0);

  /** The cell in which the function put its mark: on the board, or on a copy that it returned. */
  private static final String PLACED = "placed";

  /** Before the path of a variable that the function set. */
  private static final String EFFECTS = "effects";

  private static final int MAX_PATHS = 6;

  /** The plain values in a reply, by their paths. */
  static Map<String, String> partsOf(Reply reply, Situation situation, Binding binding) {
    Map<String, String> parts = new LinkedHashMap<>();
    if (!Replies.answered(reply)) {
      return parts;
    }
    Layout layout = binding.layout();
    List<Integer> changed = reply.changed();
    List<Value> sent = layout.write(situation.position(), binding.marks()).flatten();
    List<Value> returned = reply.value().flatten();
    if (!layout.isJoined() && returned.size() == sent.size()) {
      changed = new ArrayList<>();
      for (int place = 0; place < sent.size(); place++) {
        if (!sent.get(place).equals(returned.get(place))) {
          changed.add(place);
        }
      }
    } else if (layout.keys().contains(reply.value())) {
      parts.put("", String.valueOf(layout.keys().indexOf(reply.value())));
    } else {
      addParts("", reply.value(), parts);
    }
    if (changed.size() == 1) {
      parts.put(PLACED, String.valueOf(layout.cellAt(changed.get(0))));
    }
    addParts(EFFECTS, Replies.effectsOf(reply), parts);
    return parts;
  }

  private static void addParts(String path, Value value, Map<String, String> parts) {
    if (value.isPlain()) {
      parts.put(path, value.bare());
    }
    value.parts().forEach((field, part) -> addParts(path + "." + field, part, parts));
  }

  /** The readings worth trying for replies with these parts, the plainest first. */
  static List<MoveReading> candidates(Map<String, String> parts) {
    List<String> paths = new ArrayList<>(parts.keySet());
    paths.removeIf(path -> Text.wholeNumber(String.valueOf(parts.get(path))) < 0);
    while (paths.size() > MAX_PATHS) {
      paths.remove(MAX_PATHS);
    }
    List<MoveReading> readings = new ArrayList<>();
    for (int from = 0; from <= 1; from++) {
      for (String path : paths) {
        readings.add(new MoveReading(path, null, from));
        for (String column : paths) {
          if (!column.equals(path)) {
            readings.add(new MoveReading(path, column, from));
          }
        }
      }
    }
    return readings;
  }

  boolean isPlaced() {
    return path.equals(PLACED);
  }

  /** The cell, or -1 if the parts hold no legal move. */
  int cell(Map<String, String> parts, Position position) {
    int cell = number(parts, path);
    if (columnPath != null) {
      int column = number(parts, columnPath);
      cell = cell < 0 || column < 0 || column > 2 ? -1 : 3 * cell + column;
    }
    return cell >= 0 && cell < CellSets.CELLS && position.at(cell) == Mark.BLANK ? cell : -1;
  }

  int cell(Reply reply, Situation situation, Binding binding) {
    return cell(partsOf(reply, situation, binding), situation.position());
  }

  private int number(Map<String, String> parts, String at) {
    return Text.wholeNumber(parts.getOrDefault(at, "")) - from;
  }

  /** The option {@code answers} that stands for this reading, or nothing for the usual one. */
  Value toValue() {
    Value where =
        columnPath == null
            ? Value.object("cell", Value.of(path))
            : Value.object("row", Value.of(path)).with("column", Value.of(columnPath));
    return equals(USUAL) ? Value.NOTHING : where.with("from", Value.of(from));
  }

  /**
   * Reads the option {@code answers}, which may be nothing.
   *
   * @throws InputException unless it has a cell, or a row and a column
   */
  static MoveReading of(Value option) {
    int from = option.get("from").asInt() == 1 ? 1 : 0;
    if (option.get("cell") instanceof Value.Chars cell) {
      return new MoveReading(cell.value(), null, from);
    }
    if (option.get("row") instanceof Value.Chars row
        && option.get("column") instanceof Value.Chars column) {
      return new MoveReading(row.value(), column.value(), from);
    }
    if (option.isNothing()) {
      return USUAL;
    }
    throw InputException.badOption("error.answers");
  }
}
