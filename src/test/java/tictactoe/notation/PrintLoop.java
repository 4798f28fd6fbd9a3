package tictactoe.notation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/**
 * The parts of an ordinary loop that prints a 3×3 board. It shares no code with the reader.
 *
 * @param row a row, with {@code c} for each cell
 * @param blank an empty cell, or {@link #NUMBER}
 * @param rule what parts the rows
 * @param prefix what begins each line, or {@link #LABEL}
 * @param trimmed whether an editor took the white space off the end of each line
 */
record PrintLoop(String row, String blank, Rule rule, String prefix, boolean trimmed) {
  /** As a blank, the cell's number. */
  static final String NUMBER = "1-9";

  /** As a prefix, the row's number. */
  static final String LABEL = "n ";

  enum Rule {
    NONE,
    EMPTY_LINE_AFTER_EACH_ROW,
    DASHES_AFTER_EACH_ROW,
    CROSSED_BETWEEN_ROWS,
    SPACED_DASHES_BETWEEN_ROWS
  }

  /** Every combination of the parts. */
  static List<PrintLoop> all() {
    List<PrintLoop> loops = new ArrayList<>();
    for (String row : rows()) {
      for (String blank : List.of(" ", ".", "_", "-", NUMBER)) {
        for (Rule rule : Rule.values()) {
          for (String prefix : List.of("", "    ", "// ", LABEL)) {
            loops.add(new PrintLoop(row, blank, rule, prefix, false));
            if (blank.equals(" ") || !row.equals(row.stripTrailing())) {
              loops.add(new PrintLoop(row, blank, rule, prefix, true));
            }
          }
        }
      }
    }
    return loops;
  }

  /** Each separator between the cells, after each and before each; and the usual frames. */
  static List<String> rows() {
    List<String> rows = new ArrayList<>(List.of("ccc", "[c][c][c]", "|c|c|c|", "| c | c | c |"));
    for (String separator : List.of(" ", "  ", "\t", "|", " | ", ",", ", ")) {
      rows.add(String.join(separator, "c", "c", "c"));
      rows.add(("c" + separator).repeat(3));
      rows.add((separator + "c").repeat(3));
    }
    return rows;
  }

  /** Prints nine cells, each X, O or a dot. */
  String print(String cells) {
    String margin = prefix.equals(LABEL) ? "  " : prefix;
    List<String> lines = new ArrayList<>();
    for (int y = 0; y < 3; y++) {
      String line = row;
      for (int cell = 3 * y; cell < 3 * y + 3; cell++) {
        int at = line.indexOf('c');
        line = line.substring(0, at) + written(cells, cell) + line.substring(at + 1);
      }
      lines.add((prefix.equals(LABEL) ? (y + 1) + " " : prefix) + line);
      if (rule == Rule.EMPTY_LINE_AFTER_EACH_ROW) {
        lines.add("");
      } else if (rule == Rule.DASHES_AFTER_EACH_ROW) {
        lines.add(margin + "-".repeat(Math.max(5, row.length())));
      } else if (rule == Rule.CROSSED_BETWEEN_ROWS && y < 2) {
        lines.add(margin + (row.contains("|") ? crossed() : "-+-+-"));
      } else if (rule == Rule.SPACED_DASHES_BETWEEN_ROWS && y < 2) {
        lines.add(margin + "- - -");
      }
    }
    return lines.stream()
        .map(line -> (trimmed ? line.stripTrailing() : line) + "\n")
        .collect(joining());
  }

  private String written(String cells, int cell) {
    if (cells.charAt(cell) != '.') {
      return cells.substring(cell, cell + 1);
    }
    return blank.equals(NUMBER) ? String.valueOf(cell + 1) : blank;
  }

  private String crossed() {
    return row.strip()
        .replace('c', '-')
        .replace(' ', '-')
        .replace('|', '+')
        .indent(row.indexOf(row.strip()))
        .stripTrailing();
  }
}
