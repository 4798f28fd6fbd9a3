package tictactoe.notation.internal.read.drawing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.internal.Text;
import tictactoe.notation.internal.read.text.BoardShape;
import tictactoe.notation.internal.read.text.Chars;
import tictactoe.notation.internal.read.text.Doubt;
import tictactoe.notation.internal.read.text.Reading;
import tictactoe.notation.internal.read.text.Symbols;

/**
 * Reads a 3×3 board of tabs whose blanks are spaces, by writing them as dots: {@code X⇥ ⇥O↵ ⇥X}
 * gives {@code X.O↵.X.}. An empty field is then indentation, and a wide one may be either.
 */
final class Tabs {
  private static final int SIDE = 3;

  private Tabs() {}

  /** A reading for each number of fields that may be indentation. None, if tabs part no cells. */
  static List<Reading> readings(List<String> lines) {
    List<Reading> readings = new ArrayList<>();
    String text = Chars.join(lines);
    boolean tabsPartCells = false;
    for (String line : lines) {
      if (Symbols.isRule(line) && line.trim().contains("\t")) {
        return readings; // It is a row, so the blanks are dashes and not spaces.
      }
      tabsPartCells |= line.trim().contains("\t") || line.contains(" \t");
    }
    boolean trimmed = !text.contains("\t \n") && !text.contains("\t\n");
    for (int indent = 0; indent <= SIDE && tabsPartCells && text.contains(" "); indent++) {
      List<String> rows = new ArrayList<>();
      for (String line : lines) {
        List<String> fields = Text.split(line, '\t');
        boolean isRow = Symbols.hasContent(line) || line.contains(" \t");
        String row = isRow ? dotted(fields, indent, trimmed) : Symbols.isRule(line) ? line : "";
        if (row != null) {
          rows.add(row);
        }
      }
      if (rows.size() == lines.size()) {
        readings.addAll(Spaces.readings(rows, true, new Doubt(BoardShape.CLASSIC, 0)));
      }
    }
    return readings;
  }

  /** The three cells after so many fields, or null if those are not the row's cells. */
  private static @Nullable String dotted(List<String> fields, int indent, boolean trimmed) {
    StringBuilder row = new StringBuilder();
    for (int i = 0; i < Math.max(fields.size(), indent + SIDE); i++) {
      String field = i < fields.size() ? fields.get(i) : trimmed ? " " : "";
      if (i < indent || i >= indent + SIDE) {
        if (!Chars.isWhite(field) || field.length() == 1) {
          return null;
        }
      } else if (field.isEmpty() || field.trim().length() > 1) {
        return null;
      } else {
        row.append(Chars.isWhite(field) ? "." : field.trim());
      }
    }
    return row.toString();
  }
}
