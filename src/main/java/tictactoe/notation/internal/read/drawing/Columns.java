package tictactoe.notation.internal.read.drawing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.internal.Text;
import tictactoe.notation.internal.read.text.BoardShape;
import tictactoe.notation.internal.read.text.Chars;
import tictactoe.notation.internal.read.text.Doubt;
import tictactoe.notation.internal.read.text.Reading;
import tictactoe.notation.internal.read.text.RowSplitter;
import tictactoe.notation.internal.read.text.Symbols;

/**
 * Splits rows at their separator, and finds which fields are cells. {@code | X | O |} has four
 * fields, and an empty one at either end may be a blank cell or the outside of a frame.
 */
final class Columns {
  private final Sketch sketch;
  private final char separator;
  private final boolean lettered;
  private final List<List<String>> rows = new ArrayList<>();

  /** Whether the pipes begin where the rules do. */
  private final boolean flush;

  /** For each field, its greatest length as it was written, and whether any row fills it. */
  private final int[] lengths;

  private final boolean[] filled;
  private final int last;

  private boolean ragged;
  private boolean blanksAreWritten;

  /** Whether a blank may take no room, so that the length of a field tells nothing. */
  private boolean unaligned;

  /** How many spaces stand between a mark and the separator before it. */
  private int padding;

  private Columns(List<String> lines, char separator, Sketch sketch) {
    this.sketch = sketch;
    this.separator = separator;
    lettered = Symbols.isLettered(lines);
    flush = sketch.isFlush(lines.get(lines.size() - 1));
    last = RowSplitter.split(lines.get(0), separator).size() - 1;
    lengths = new int[last + 1];
    filled = new boolean[last + 1];
    for (String line : lines) {
      List<String> cells = RowSplitter.split(line, separator);
      rows.add(cells);
      ragged |= cells.size() != last + 1;
      if (!ragged) {
        boolean hasFields = separator != ' ' && separator != RowSplitter.NONE;
        measure(cells, hasFields ? Text.split(line, separator) : cells);
      }
    }
  }

  static List<Reading> readings(List<String> lines, char separator, Sketch sketch) {
    return new Columns(lines, separator, sketch).readings();
  }

  private void measure(List<String> cells, List<String> fields) {
    for (int i = 0; i <= last; i++) {
      String field = fields.get(i);
      boolean inner = i > 0 && i < last;
      unaligned |= inner && (field.isEmpty() || (rows.size() > 1 && field.length() != lengths[i]));
      lengths[i] = Math.max(lengths[i], field.length());
      filled[i] |= !cells.get(i).isEmpty();
      blanksAreWritten |= RowSplitter.isWrittenBlank(cells.get(i), lettered);
      padding = inner && !Chars.isWhite(field) ? Chars.indent(field) : padding;
    }
  }

  private List<Reading> readings() {
    if (ragged || last < 1) {
      return Reading.sure(rows);
    }
    List<Reading> readings = new ArrayList<>();
    int span = 2 * (rows.size() - 1);
    for (int first = 0; first + span <= last && last <= span + 2; first++) {
      if (hasGaps(first, first + span)) {
        boolean plainly = blanksAreWritten || lengths[first + 1] < lengths[first + 2];
        Doubt doubt = new Doubt(plainly ? BoardShape.SQUARE : BoardShape.CLASSIC, 0);
        readings.add(new Reading(fields(first, first + span, 2), doubt));
      }
    }
    for (int from = filled[0] ? 0 : 1; from >= 0; from--) {
      for (int to = filled[last] ? last : last - 1; to <= last; to++) {
        BoardShape needs = needs(from > 0, to < last);
        if (needs != null) {
          readings.add(new Reading(fields(from, to, 1), new Doubt(needs, 0)));
        }
      }
    }
    return readings;
  }

  /** Whether every other field is a gap, as in {@code |X||O||X|} or {@code X || O || X}. */
  private boolean hasGaps(int firstCell, int lastCell) {
    boolean gaps = separator == '|' && rows.size() > 2 && sketch.ruledColumns() <= rows.size();
    for (int i = 0; i <= last; i++) {
      gaps &= !filled[i] || (i >= firstCell && i <= lastCell && (i - firstCell) % 2 == 0);
    }
    return gaps;
  }

  /** The least shape that bears out dropping these edges, or null if it cannot be right. */
  private @Nullable BoardShape needs(boolean dropsLeft, boolean dropsRight) {
    int empty = (filled[0] ? 0 : 1) + (filled[last] ? 0 : 1);
    int dropped = (dropsLeft ? 1 : 0) + (dropsRight ? 1 : 0);
    int width = last + 1 - dropped;
    boolean labelled = sketch.labelWidth() > 0;
    if (empty == 2 && dropped == 1 && !(dropsLeft ? rightMayBeCell() : leftMayBeCell())) {
      return null;
    }
    if (sketch.columns() > 0) {
      return width == sketch.columns() ? BoardShape.OBLONG : null;
    }
    if (blanksAreWritten || empty == 0) {
      return dropped == empty ? BoardShape.OBLONG : null;
    }
    if (sketch.ruledColumns() > 1 && !labelled) {
      return width == sketch.ruledColumns() ? BoardShape.OBLONG : null;
    }
    if (separator == ',' || separator == ';') {
      return betweenCommas(dropsLeft, dropsRight, width);
    }
    if (flush && empty == 2) {
      if (dropped == 2 && width > 1) {
        return BoardShape.OBLONG;
      }
      return sketch.hasCorners() ? null : BoardShape.CLASSIC;
    }
    boolean plainlySquare = empty == 1 || !sketch.rules().isEmpty() || separator == '\t';
    return labelled || (dropped == 0 && plainlySquare) ? BoardShape.SQUARE : BoardShape.CLASSIC;
  }

  /** There may be a comma after every cell, and a spreadsheet may write spare rows. */
  private @Nullable BoardShape betweenCommas(boolean dropsLeft, boolean dropsRight, int width) {
    boolean labelled = sketch.labelWidth() > 0;
    boolean dropsPrinted =
        (dropsRight && lengths[last] > padding) || (dropsLeft && lengths[0] == 1);
    if (!labelled && dropsPrinted) {
      return null;
    }
    boolean spareRow = rows.size() > width && Chars.isWhite(Chars.join(rows.get(rows.size() - 1)));
    boolean whole = !dropsRight && (labelled ? dropsLeft : !dropsLeft && width != rows.size() + 1);
    return whole && !spareRow ? BoardShape.OBLONG : BoardShape.CLASSIC;
  }

  /** Whether there is room for a blank before the first separator, and none after the last. */
  private boolean leftMayBeCell() {
    int cellAndPadding = separator == '|' ? lengths[1] - padding : 1;
    return lengths[last] <= padding
        && (unaligned ? room() >= 0 : room() >= cellAndPadding && !flush);
  }

  /** Whether there is room for a blank after the last separator, or it may have been trimmed. */
  private boolean rightMayBeCell() {
    boolean mayBeTrimmed = lengths[last] == 0 && !(room() == 1 && leftMayBeCell());
    return unaligned || mayBeTrimmed || lengths[last] > padding;
  }

  /** The white space before the first separator, without a label and the space after that. */
  private int room() {
    return lengths[0] - (sketch.labelWidth() > 0 ? sketch.labelWidth() + 1 : 0);
  }

  private List<List<String>> fields(int from, int to, int step) {
    List<List<String>> table = new ArrayList<>();
    for (List<String> row : rows) {
      List<String> cells = new ArrayList<>();
      for (int i = from; i <= to; i += step) {
        cells.add(row.get(i));
      }
      table.add(cells);
    }
    return table;
  }
}
