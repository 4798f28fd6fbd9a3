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
    int passed = 0;
    int unplayed = 0;
    for (Summary row : rows) {
      passed += row.passed() ? 1 : 0;
      unplayed += row.grade() == Grade.UNPLAYED ? 1 : 0;
    }
    Sentence tally = Sentence.of("report.tally", passed, rows.size());
    return unplayed == 0 ? tally : Sentence.of("report.tallyUnplayed", tally, unplayed);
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
