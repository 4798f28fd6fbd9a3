package tictactoe.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tictactoe.internal.Sentence;

/** How a class did as a whole. */
public record Tally(List<Summary> rows) {
  public Sentence passes() {
    List<Summary> passed = new ArrayList<>(rows);
    passed.removeIf(row -> !row.passed());
    return Sentence.of("report.tally", passed.size(), rows.size());
  }

  /** The rows that did not pass, in groups of one mistake, the largest first. */
  public List<List<Summary>> byMistake() {
    Map<String, List<Summary>> groups = new TreeMap<>();
    for (Summary row : rows) {
      if (!row.passed()) {
        groups.computeIfAbsent(row.text("mistake"), mistake -> new ArrayList<>()).add(row);
      }
    }
    List<List<Summary>> commonestFirst = new ArrayList<>(groups.values());
    commonestFirst.sort(Comparator.comparingInt(group -> -group.size()));
    return commonestFirst;
  }
}
