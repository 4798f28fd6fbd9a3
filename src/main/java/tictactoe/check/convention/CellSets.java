package tictactoe.check.convention;

import java.util.ArrayList;
import java.util.List;
import tictactoe.core.Line;
import tictactoe.core.Rules;

/** Sets of cells as the bits of an {@code int}: bit 0 is the top left cell. */
public final class CellSets {
  public static final int CELLS = 9;
  public static final int ALL = (1 << CELLS) - 1;

  /** The eight lines. */
  public static final List<Integer> LINES = lines();

  private static final int[] LINES_IN = linesInEachSet();

  private CellSets() {}

  private static List<Integer> lines() {
    List<Integer> lines = new ArrayList<>();
    for (Line line : Rules.CLASSIC.lines()) {
      lines.add(1 << line.cell(0) | 1 << line.cell(1) | 1 << line.cell(2));
    }
    return lines;
  }

  private static int[] linesInEachSet() {
    int[] linesIn = new int[ALL + 1];
    for (int i = 0; i < LINES.size(); i++) {
      int line = LINES.get(i);
      for (int cells = 0; cells <= ALL; cells++) {
        linesIn[cells] |= include(cells, line) ? 1 << i : 0;
      }
    }
    return linesIn;
  }

  public static boolean include(int cells, int some) {
    return (cells & some) == some;
  }

  /** The lines that lie within some cells, as bits too: bit 0 is the first of {@link #LINES}. */
  public static int linesIn(int cells) {
    return LINES_IN[cells];
  }

  /** The cells of the first of some lines. */
  public static int ofFirst(int lines) {
    return LINES.get(Integer.numberOfTrailingZeros(lines));
  }

  public static List<Integer> toList(int cells) {
    List<Integer> list = new ArrayList<>();
    for (int cell = 0; cell < CELLS; cell++) {
      if (include(cells, 1 << cell)) {
        list.add(cell);
      }
    }
    return list;
  }
}
