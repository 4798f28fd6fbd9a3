package tictactoe.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.check.driver.Json;
import tictactoe.report.Csv;
import tictactoe.report.PlainText;
import tictactoe.report.Summary;
import tictactoe.report.Tally;
import tictactoe.submissions.PassedOver;

/**
 * Shows people each row as soon as it is known. CSV and JSON keep the hand-ins' order, and have the
 * standard output to themselves.
 */
final class Printer {
  private final Options options;
  private final int handIns;
  private final PrintStream forPeople;
  private final PrintStream forPrograms;
  private final Map<Integer, List<Summary>> early = new HashMap<>();
  private final List<Summary> inOrder = new ArrayList<>();
  private int finished;
  private int printed;

  Printer(Options options, int handIns, PrintStream out, PrintStream err) {
    this.options = options;
    this.handIns = handIns;
    this.forPeople = options.csv || options.json ? err : out;
    this.forPrograms = new PrintStream(out, true, UTF_8);
    if (options.csv) {
      forPrograms.println(Csv.HEADER);
    }
  }

  /** Takes the rows of the hand-in that has this place. */
  void add(int place, List<Summary> rows) {
    finished++;
    for (Summary row : rows) {
      forPeople.println(PlainText.heading(row, "[%d/%d]".formatted(finished, handIns)));
      if (!options.csv && !options.json) {
        PlainText.advice(row).forEach(forPeople::println);
      }
      PlainText.passedOver(row).forEach(forPeople::println);
    }
    early.put(place, rows);
    for (List<Summary> next = early.remove(printed); next != null; next = early.remove(++printed)) {
      inOrder.addAll(next);
      if (options.csv) {
        next.forEach(row -> forPrograms.println(Csv.line(row)));
      }
    }
  }

  /** Returns all the rows, in order. */
  List<Summary> finish(List<PassedOver> passedOver) {
    if (options.json) {
      List<String> objects = inOrder.stream().map(row -> Json.write(row.fields())).toList();
      forPrograms.println("[" + String.join(",\n ", objects) + "]");
    }
    PlainText.ending(new Tally(inOrder), passedOver).forEach(forPeople::println);
    return inOrder;
  }
}
