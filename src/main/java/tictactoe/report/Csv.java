package tictactoe.report;

import java.util.ArrayList;
import java.util.List;
import tictactoe.check.driver.Value;
import tictactoe.internal.Text;

/** A report for a spreadsheet, with one line for each row. */
public final class Csv {
  public static final String HEADER =
      "submission,language,result,mistake,function,line,message,"
          + "student,id,checked,remarks,moves,files";

  private Csv() {}

  /** A whole file. Without the byte order mark, Excel would not read it as UTF-8. */
  public static String gradebook(List<Summary> rows) {
    StringBuilder csv = new StringBuilder("\ufeff" + HEADER + "\r\n");
    rows.forEach(row -> csv.append(line(row)).append("\r\n"));
    return csv.toString();
  }

  public static String line(Summary row) {
    List<String> fields = new ArrayList<>();
    for (String column : Text.split(HEADER, ',')) {
      // A move or a file's name may itself hold a space or a comma.
      String separator = column.equals("moves") || column.equals("files") ? " | " : " ";
      fields.add(field(textOf(row.fields().get(column), separator)));
    }
    return String.join(",", fields);
  }

  /**
   * An apostrophe keeps a spreadsheet from running text as a formula. That goes after a semicolon
   * too, where a spreadsheet in much of Europe starts a new cell.
   */
  static String field(String text) {
    List<String> cells = new ArrayList<>();
    for (String cell : Text.split(PlainText.oneLine(text), ';')) {
      String start = cell.replace('"', ' ').trim();
      cells.add(!start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 ? "'" + cell : cell);
    }
    String safe = String.join(";", cells);
    boolean needsQuotes = cells.size() > 1 || safe.contains("\"") || safe.contains(",");
    return needsQuotes ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
  }

  private static String textOf(Value value, String separator) {
    if (value instanceof Value.Numeric) {
      return String.valueOf(value.asInt());
    }
    return value.asText() + String.join(separator, value.asListOf(Value::asText));
  }
}
