package tictactoe.notation.internal.read.drawing;

import java.util.ArrayList;
import java.util.List;
import tictactoe.notation.internal.read.text.BoardShape;
import tictactoe.notation.internal.read.text.Chars;
import tictactoe.notation.internal.read.text.Doubt;
import tictactoe.notation.internal.read.text.Reading;
import tictactoe.notation.internal.read.text.RowSplitter;
import tictactoe.notation.internal.read.text.Symbols;

/**
 * Runs the stages for a drawn board: {@link Markdown}, {@link Labels} and {@link OuterPipes} take
 * off what is no cell; then {@link Rows} and {@link Columns} find the cells, or {@link Spaces} does
 * if nothing but white space parts them, after {@link Tabs} if some of that is tabs.
 */
public final class DrawnBoard {
  private DrawnBoard() {}

  public static List<Reading> readings(List<String> lines) {
    List<Reading> readings = new ArrayList<>();
    for (Sketch labelled : Labels.readings(Markdown.withoutRule(lines))) {
      Sketch sketch = OuterPipes.inside(labelled);
      for (Reading reading : cells(sketch)) {
        readings.add(reading.with(sketch.doubt()));
      }
    }
    return readings;
  }

  private static List<Reading> cells(Sketch sketch) {
    List<String> content = sketch.content();
    char separator = RowSplitter.separator(content.isEmpty() ? sketch.rowLines() : content);
    boolean bare = separator == ' ' || separator == RowSplitter.NONE;
    if (!bare || !Symbols.onlyMarks(Chars.join(content))) {
      return separated(sketch, separator);
    }
    // The blanks may be spaces, empty fields between tabs, or dashes in rows that look like rules.
    boolean mayBeClassic = sketch.columns() == 0 || sketch.columns() == 3;
    List<Reading> readings = mayBeClassic ? Tabs.readings(sketch.afterLabels()) : new ArrayList<>();
    if (!readings.isEmpty()) {
      return readings;
    }
    if (hasEvenTabs(content)) {
      readings.addAll(separated(sketch, '\t'));
    } else if (sketch.columns() > 0 || hasRowOfDashes(sketch, separator)) {
      readings.addAll(separated(sketch, separator));
    }
    if (mayBeClassic) {
      Doubt doubt = readings.isEmpty() ? Doubt.NONE : new Doubt(BoardShape.CLASSIC, Rows.MAX_STEP);
      boolean tabbed = Chars.join(content).contains("\t");
      List<String> lines = tabbed ? sketch.afterLabels() : sketch.rowLines();
      readings.addAll(Spaces.readings(lines, sketch.framed(), doubt));
    }
    return readings;
  }

  private static List<Reading> separated(Sketch sketch, char separator) {
    List<Reading> readings = new ArrayList<>();
    for (Rows.Found rows : Rows.readings(sketch, separator)) {
      for (Reading reading : Columns.readings(rows.lines(), separator, sketch)) {
        readings.add(reading.with(rows.doubt()));
      }
    }
    return readings;
  }

  /** Whether tabs part the cells, and trimming has taken none of them away. */
  private static boolean hasEvenTabs(List<String> content) {
    int tabs = content.isEmpty() ? 0 : Chars.count(content.get(0), "\t");
    boolean whole = false;
    for (String line : content) {
      if (Chars.count(line, "\t") != tabs) {
        return false;
      }
      boolean tabBeforeEachMark = line.replace(" ", "").startsWith("\t") && !line.contains("\t\t");
      whole |= line.endsWith("\t") || (!tabBeforeEachMark && content.size() == tabs + 1);
    }
    return tabs >= 2 && whole;
  }

  private static boolean hasRowOfDashes(Sketch sketch, char separator) {
    List<String> content = sketch.content();
    int width = content.isEmpty() ? 0 : RowSplitter.split(content.get(0), separator).size();
    for (String line : sketch.rowLines()) {
      if (Symbols.isRule(line)
          && (width == 0 || width == RowSplitter.split(line, separator).size())) {
        return true;
      }
    }
    return false;
  }
}
