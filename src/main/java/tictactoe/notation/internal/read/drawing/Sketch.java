package tictactoe.notation.internal.read.drawing;

import java.util.ArrayList;
import java.util.List;
import tictactoe.notation.internal.read.text.Chars;
import tictactoe.notation.internal.read.text.Doubt;
import tictactoe.notation.internal.read.text.Symbols;

/**
 * A drawing without its labels, and what they told of it.
 *
 * @param rowLines the lines that may be rows: all of them, unless labels said which
 * @param rules the lines that look like rules
 * @param columns how many columns had labels, or 0
 * @param labelWidth how many spaces now stand where each row's label was, or 0
 * @param framed whether a frame marked where the rows begin
 * @param doubt whether the labels may have been cells
 */
record Sketch(
    List<String> rowLines,
    List<String> rules,
    int columns,
    int labelWidth,
    boolean framed,
    Doubt doubt) {

  /** The lines that are surely rows. */
  List<String> content() {
    List<String> content = new ArrayList<>();
    for (String line : rowLines) {
      if (Symbols.hasContent(line)) {
        content.add(line);
      }
    }
    return content;
  }

  /** The rows, from the end of their labels and the space after those. */
  List<String> afterLabels() {
    List<String> rows = new ArrayList<>();
    for (String line : rowLines) {
      int start = labelWidth > 0 && line.startsWith(" ", labelWidth) ? labelWidth + 1 : labelWidth;
      rows.add(line.substring(Math.min(start, line.length())));
    }
    return rows;
  }

  /** How many columns a rule such as {@code ---+---+---} shows. */
  int ruledColumns() {
    int most = 0;
    for (String rule : rules) {
      most = Math.max(most, Chars.tokens(rule.trim(), "+|").size());
    }
    return most;
  }

  /** Whether a rule such as {@code +-------+} shows that the frame is closed. */
  boolean hasCorners() {
    return Chars.join(rules).contains("-+\n");
  }

  /** Whether a line's first pipe is where the rules begin, or the line if there are none. */
  boolean isFlush(String line) {
    int margin = rules.isEmpty() ? 0 : Chars.indent(rules.get(rules.size() - 1));
    return line.indexOf('|') == margin;
  }
}
