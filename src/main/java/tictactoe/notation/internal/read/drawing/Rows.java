package tictactoe.notation.internal.read.drawing;

import java.util.ArrayList;
import java.util.List;
import tictactoe.notation.internal.read.text.BoardShape;
import tictactoe.notation.internal.read.text.Chars;
import tictactoe.notation.internal.read.text.Doubt;
import tictactoe.notation.internal.read.text.Refusal;
import tictactoe.notation.internal.read.text.RowSplitter;
import tictactoe.notation.internal.read.text.Symbols;

/**
 * Finds which lines are rows: in {@code X|O↵-+-↵ | } they are the first and the third.
 *
 * <p>An empty row can look just like a rule or a spacer. But rows come at even steps, so each step
 * that leaves no mark out gives a reading.
 */
final class Rows {
  /** The lines that one reading takes for rows. */
  record Found(List<String> lines, Doubt doubt) {}

  static final int MAX_STEP = 4;

  private final List<String> lines;
  private final char separator;

  /** How many cells the first line with content has, or 0 on an empty board. */
  private final int width;

  /** How many cells each line has if they are all blanks, and else 0. */
  private final int[] blankCells;

  /** The board's symbol for a blank, as far as the lines with marks show one. */
  private String blank = "";

  private Rows(List<String> lines, char separator) {
    this.lines = lines;
    this.separator = separator;
    blankCells = new int[lines.size()];
    boolean lettered = Symbols.isLettered(lines);
    int firstWidth = 0;
    for (int i = 0; i < lines.size(); i++) {
      List<String> cells = RowSplitter.split(lines.get(i), separator);
      boolean isRow = Symbols.hasContent(lines.get(i));
      boolean allBlank = cells.size() > 1;
      for (String cell : cells) {
        allBlank &= Symbols.isBlank(cell);
        blank = isRow && RowSplitter.isWrittenBlank(cell, lettered) ? cell : blank;
      }
      blankCells[i] = allBlank ? cells.size() : 0;
      firstWidth = firstWidth == 0 && isRow ? cells.size() : firstWidth;
    }
    width = firstWidth;
  }

  static List<Found> readings(Sketch sketch, char separator) {
    if (sketch.labelWidth() > 0) {
      return List.of(new Found(sketch.rowLines(), Doubt.NONE));
    }
    return new Rows(sketch.rowLines(), separator).readings();
  }

  /** Steps are counted from the first line with content, or on an empty board from a blank one. */
  private List<Found> readings() {
    List<Found> found = new ArrayList<>();
    int anchors = 0;
    for (int i = 0; i < lines.size() && anchors < (width > 0 ? 1 : MAX_STEP); i++) {
      if (width > 0 ? Symbols.hasContent(lines.get(i)) : blankCells[i] > 0) {
        addReadings(found, i, anchors++ == 0 ? Doubt.NONE : new Doubt(BoardShape.CLASSIC, 0));
      }
    }
    if (anchors == 0) {
      throw Refusal.noBoard(Chars.join(lines));
    }
    return found;
  }

  private void addReadings(List<Found> found, int anchor, Doubt doubt) {
    int cells = width > 0 ? width : blankCells[anchor];
    boolean[] isRow = new boolean[lines.size()];
    List<String> unspaced = new ArrayList<>();
    List<String> withEmpty = new ArrayList<>();
    boolean dropsRow = false;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      boolean fits = blankCells[i] == cells;
      isRow[i] = Symbols.hasContent(line) || (fits && (blank.isEmpty() || line.contains(blank)));
      dropsRow |= blankCells[i] > 0 && !fits;
      if (isRow[i]) {
        unspaced.add(line);
      }
      if (isRow[i] || (fits && !Symbols.isRule(line))) {
        withEmpty.add(line);
      }
    }
    for (int step = 1; step <= MAX_STEP; step++) {
      List<String> rows = atStep(isRow, anchor, step);
      boolean plain = step == 1 ? !dropsRow : separator == '|';
      if (rows.size() > (plain ? 1 : 2)) {
        add(
            found,
            rows,
            doubt.and(new Doubt(plain ? BoardShape.OBLONG : BoardShape.SQUARE, step - 1)));
      }
    }
    // The rows may be unevenly spaced, or underlined like "_|X|_" in all but the last.
    add(found, unspaced, new Doubt(BoardShape.CLASSIC, MAX_STEP));
    add(found, withEmpty, new Doubt(BoardShape.CLASSIC, MAX_STEP + 1));
  }

  /** Leaves out a reading that cannot win, to save the later stages the work. */
  private static void add(List<Found> found, List<String> rows, Doubt doubt) {
    boolean repeated = !found.isEmpty() && found.get(0).lines().equals(rows);
    if (doubt.needs() != BoardShape.CLASSIC || (rows.size() == 3 && !repeated)) {
      found.add(new Found(rows, doubt));
    }
  }

  /** The rows that lie this many lines apart, or none if that leaves one out. */
  private List<String> atStep(boolean[] isRow, int anchor, int step) {
    int first = anchor;
    while (first >= step && isRow[first - step]) {
      first -= step;
    }
    List<String> rows = new ArrayList<>();
    int end = first;
    for (; end < isRow.length && isRow[end]; end += step) {
      if (end > first && step > 1 && !isGap(end - step + 1, end)) {
        return List.of();
      }
      rows.add(lines.get(end));
    }
    for (int i = 0; i < lines.size(); i++) {
      boolean far = i <= first - step || i >= end;
      if (far ? isRow[i] : (i - first) % step != 0 && Symbols.hasContent(lines.get(i))) {
        return List.of();
      }
    }
    return rows;
  }

  /** Between two rows there is one rule, with or without spacers, or only white lines. */
  private boolean isGap(int from, int to) {
    int rules = 0;
    for (int i = from; i < to; i++) {
      rules += Symbols.isRule(lines.get(i)) ? 1 : 0;
    }
    return rules == 1 || Chars.isWhite(Chars.join(Chars.slice(lines, from, to)));
  }
}
