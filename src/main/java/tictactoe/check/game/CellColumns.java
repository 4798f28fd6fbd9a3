package tictactoe.check.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Where in its lines a program prints the three cells of a row, as its first moves show. That
 * settles what one board's text cannot, such as which spaces are blanks.
 *
 * @param columns the places of the three cells
 * @param frames each row as it is with its cells left out
 * @param contents each character that has been seen in a cell
 */
record CellColumns(List<Integer> columns, Set<String> frames, Set<Character> contents) {
  /** Takes the lines that each of nine first moves drew. It is null if they do not line up. */
  static @Nullable CellColumns seenIn(List<List<String>> screens) {
    Set<String> lines = new HashSet<>();
    screens.forEach(lines::addAll);
    List<String> rows = new ArrayList<>(lines);
    rows.removeIf(line -> !gainedAMark(line, lines));
    Set<Integer> columns = new TreeSet<>();
    rows.forEach(row -> columns.addAll(marksIn(row)));
    if (columns.size() != 3) {
      return null;
    }
    CellColumns seen = new CellColumns(new ArrayList<>(columns), new HashSet<>(), new HashSet<>());
    for (String row : rows) {
      if (row.length() <= seen.columns.get(2)) {
        return null;
      }
      seen.frames.add(seen.frameOf(row));
      for (int column : columns) {
        seen.contents.add(row.charAt(column));
      }
    }
    return seen;
  }

  /**
   * Each row's three cells, with a dot for each blank. Rows in another frame are left as they are,
   * and there are none if one is only the padding of a tall board.
   */
  List<String> cellsOf(List<String> rows) {
    List<String> cells = new ArrayList<>();
    for (String row : rows) {
      if (row.length() <= columns.get(2) || !frames.contains(frameOf(row))) {
        return rows;
      }
      StringBuilder three = new StringBuilder();
      for (int column : columns) {
        char cell = row.charAt(column);
        // The label of a cell that a computer held from the start has not been seen.
        boolean isALabel = contents.size() > 6 && cell != ' ';
        if (!isAMark(cell) && !isALabel && !contents.contains(cell)) {
          return cell == ' ' ? List.of() : rows;
        }
        three.append(isAMark(cell) ? cell : '.');
      }
      cells.add(three.toString());
    }
    return cells;
  }

  private String frameOf(String line) {
    char[] frame = line.toCharArray();
    for (int column : columns) {
      frame[column] = '?';
    }
    return new String(frame);
  }

  /**
   * Whether a line has a mark where another line, otherwise like it, has none. A row does, and a
   * heading or a list of the moves does not.
   */
  private static boolean gainedAMark(String line, Set<String> others) {
    for (String other : others) {
      if (differOnlyAtMarks(line, other) && !marksIn(other).containsAll(marksIn(line))) {
        return true;
      }
    }
    return false;
  }

  private static boolean differOnlyAtMarks(String one, String other) {
    if (one.length() != other.length()) {
      return false;
    }
    for (int i = 0; i < one.length(); i++) {
      if (one.charAt(i) != other.charAt(i)
          && !isAMark(one.charAt(i))
          && !isAMark(other.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  static List<Integer> marksIn(String line) {
    List<Integer> columns = new ArrayList<>();
    for (int column = 0; column < line.length(); column++) {
      if (isAMark(line.charAt(column))) {
        columns.add(column);
      }
    }
    return columns;
  }

  private static boolean isAMark(char c) {
    return "XOxo".indexOf(c) >= 0;
  }
}
