package tictactoe.notation.internal.read.drawing;

import java.util.ArrayList;
import java.util.List;
import tictactoe.notation.internal.read.list.Items;
import tictactoe.notation.internal.read.text.Chars;
import tictactoe.notation.internal.read.text.Doubt;
import tictactoe.notation.internal.read.text.Reading;
import tictactoe.notation.internal.read.text.RowSplitter;
import tictactoe.notation.internal.read.text.Symbols;

/**
 * Reads lines of marks and spaces, such as {@code XO↵ X↵O}. A space may be a blank, a gap or
 * indentation, and trailing ones may have been trimmed, so each 3×3 board that fits is a reading.
 */
final class Spaces {
  private static final int SIDE = 3;

  private final List<String> lines = new ArrayList<>();
  private final String text;
  private final boolean framed;
  private final boolean ruled;

  /** The first and last lines that are surely rows. */
  private int top = -1;

  private int bottom;

  /** The first and last columns of text that hold a mark. */
  private int left = Integer.MAX_VALUE;

  private int right;

  /** The length of every row if their trailing spaces are still there, else 0. */
  private int length;

  private Spaces(List<String> drawn, boolean framed) {
    this.framed = framed;
    for (String line : Spacers.removed(drawn)) {
      add(line);
    }
    text = Chars.join(lines);
    ruled = lines.size() < drawn.size();
  }

  static List<Reading> readings(List<String> drawn, boolean framed, Doubt doubt) {
    return new Spaces(drawn, framed).readings(doubt);
  }

  private void add(String line) {
    if (!Chars.isWhite(line)) {
      top = top < 0 ? lines.size() : top;
      bottom = lines.size();
      left = Math.min(left, Chars.indent(line));
      right = Math.max(right, Chars.indent(line) + line.trim().length() - 1);
    }
    lines.add(line);
  }

  private List<Reading> readings(Doubt doubt) {
    if (top < 0) {
      boolean isEmptyBoard = (framed || ruled) && lines.size() == SIDE;
      return isEmptyBoard ? List.of(classic(" ".repeat(SIDE * SIDE), doubt)) : List.of();
    }
    measureUntrimmedRows();
    List<Reading> readings = new ArrayList<>();
    for (String cells : classicBoards()) {
      readings.add(classic(cells, doubt));
    }
    List<List<String>> otherSize = bottom > top ? otherSize() : List.of();
    if (otherSize.isEmpty()) {
      return readings;
    }
    if (readings.isEmpty()) {
      return List.of(new Reading(otherSize, doubt));
    }
    // Two full lines and a line break may be a whole board, or two rows of three.
    return lines.size() == SIDE && lines.get(SIDE - 1).isEmpty() ? List.of() : readings;
  }

  private static Reading classic(String cells, Doubt doubt) {
    return new Reading(Items.square(Chars.every(1, cells)), doubt);
  }

  /** Untrimmed rows are all as long as each other, so that even an empty one shows. */
  private void measureUntrimmedRows() {
    int first = top;
    int end = top;
    int size = lines.get(top).length();
    while (first > 0 && lines.get(first - 1).length() == size) {
      first--;
    }
    while (end < lines.size() && lines.get(end).length() == size) {
      end++;
    }
    if (end > bottom && Chars.join(Chars.slice(lines, first, end)).contains(" \n")) {
      top = first;
      bottom = end - 1;
      length = size;
    }
  }

  /** Each 3×3 board that fits, as nine characters. */
  private List<String> classicBoards() {
    List<String> fits = new ArrayList<>();
    int end = length > 0 ? bottom + 1 : lines.size();
    int first = Math.max(length > 0 ? top : 0, bottom + 1 - SIDE);
    for (; first <= top && first + SIDE <= end; first++) {
      // The plain format: lower case, and a space before each cell.
      String plain = Chars.any(text, "XO") || length > 2 * SIDE ? "" : board(first, 1, 2);
      String packed = board(first, 0, 1);
      boolean mayBeIndented = length == 0 && first > 0;
      if (!plain.isEmpty() && packed.isEmpty() && !mayBeIndented) {
        addOnce(fits, plain);
        continue;
      }
      for (int pitch = 1; pitch <= SIDE || (pitch == SIDE + 1 && fits.isEmpty()); pitch++) {
        for (int column = 0; column < SIDE; column++) {
          int start = left - column * pitch;
          boolean oddIndent = pitch == 1 && start == 1 && !(plain + packed).isEmpty();
          if (!oddIndent && !(framed && start > 1)) {
            addOnce(fits, board(first, start, pitch));
          }
        }
      }
    }
    return fits;
  }

  private static void addOnce(List<String> boards, String board) {
    if (!board.isEmpty() && !boards.contains(board)) {
      boards.add(board);
    }
  }

  /** The nine cells at these places, or "" if they miss a mark or the end of the rows. */
  private String board(int firstLine, int start, int pitch) {
    int end = start + (SIDE - 1) * pitch + 1;
    int padding = Math.max(pitch - 1, right - left == SIDE - 1 ? 1 : 0);
    if (start < 0 || (length > 0 && (length < end || length > end + padding))) {
      return "";
    }
    StringBuilder cells = new StringBuilder();
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
      cells.append(Chars.at(lines.get(firstLine + cell / SIDE), start + cell % SIDE * pitch));
    }
    return shown(cells.toString()) == shown(text) ? cells.toString() : "";
  }

  private static int shown(String text) {
    return text.length() - Chars.count(text, " \n");
  }

  /** Another size is certain if the board is packed and untrimmed, or if it is full. */
  private List<List<String>> otherSize() {
    List<String> written = Chars.slice(lines, top, bottom + 1);
    List<String> runs = Chars.tokens(text, " \n");
    boolean packed = runs.size() < Chars.count(text, Symbols.MARKS);
    if (packed && left == 0 && length > 0) {
      return Items.splitEach(written);
    }
    List<List<String>> rows = new ArrayList<>();
    boolean full = true;
    boolean aligned = true;
    for (String line : written) {
      if (!Chars.isWhite(line)) {
        rows.add(RowSplitter.split(line, packed ? RowSplitter.NONE : ' '));
        full &= !line.trim().contains(packed ? " " : "  ") && !line.endsWith(packed ? " " : "  ");
        full &= Chars.count(line, Symbols.MARKS) == rows.get(0).size();
        aligned &= Chars.indent(line) == left;
      }
    }
    int width = rows.get(0).size();
    boolean everyLine = rows.size() == written.size();
    boolean certain;
    if (rows.size() == width && width >= SIDE) {
      certain = (aligned || width == SIDE) && everyLine;
    } else {
      boolean mayBeCutShort =
          rows.size() < SIDE && width <= SIDE && Chars.any(Chars.join(written), " ");
      certain = aligned && everyLine && !ruled && !mayBeCutShort;
    }
    return full && certain ? rows : new ArrayList<>();
  }
}
