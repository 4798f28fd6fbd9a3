package tictactoe.report;

import java.util.ArrayList;
import java.util.List;
import tictactoe.check.driver.Value;
import tictactoe.submissions.PassedOver;

/** A report for a terminal, as lines. */
public final class PlainText {
  private static final String INDENT = "    ";
  private static final int COUNT_WIDTH = 5;

  private PlainText() {}

  /** Takes how far the command has come, such as {@code [3/30]}. */
  public static String heading(Summary row, String progress) {
    String mistake = row.passed() ? "" : " (" + row.text("mistake") + ")";
    return oneLine(progress + " " + row.text("submission") + ": " + row.text("result") + mistake);
  }

  public static List<String> advice(Summary row) {
    List<String> lines = new ArrayList<>();
    row.paragraphs().forEach(paragraph -> lines.add(INDENT + oneLine(paragraph)));
    return lines;
  }

  /** A line for the row's files that are in no program, if it has any. */
  public static List<String> passedOver(Summary row) {
    List<String> files = row.fields().get("passedOver").asListOf(PlainText::withReason);
    String line = INDENT + "Passed over: " + String.join(", ", files) + ".";
    return files.isEmpty() ? List.of() : List.of(oneLine(line));
  }

  /** The files that are no one's, and then the tally. */
  public static List<String> ending(Tally tally, List<PassedOver> passedOver) {
    List<String> lines = new ArrayList<>(List.of(""));
    for (PassedOver file : passedOver) {
      lines.add(oneLine("Passed over: " + file.path() + " (" + file.reason() + ")."));
    }
    lines.add(tally.passes().toString());
    for (List<Summary> group : tally.byMistake()) {
      String count = String.valueOf(group.size());
      String padding = " ".repeat(Math.max(0, COUNT_WIDTH - count.length()));
      lines.add(padding + count + "  " + group.get(0).text("mistake"));
    }
    return lines;
  }

  /** Text from a submission can neither add a line nor steer the terminal. */
  public static String oneLine(String text) {
    StringBuilder line = new StringBuilder();
    boolean wasControl = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean isControl = c < ' ' || (c >= 0x7f && c <= 0x9f) || c == 0x2028 || c == 0x2029;
      if (!isControl || !wasControl) {
        line.append(isControl ? ' ' : c);
      }
      wasControl = isControl;
    }
    return line.toString();
  }

  private static String withReason(Value file) {
    return file.get("path").asText() + " (" + file.get("reason").asText() + ")";
  }
}
