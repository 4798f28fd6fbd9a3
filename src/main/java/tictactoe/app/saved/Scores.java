package tictactoe.app.saved;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tictactoe.core.Mark;
import tictactoe.core.Rules;
import tictactoe.internal.Text;
import tictactoe.notation.internal.link.GameLink;
import tictactoe.notation.internal.link.Unreadable;

/** A {@link Tally} for each opponent and board, and the games that are already counted. */
public final class Scores {
  private static final int IDS_KEPT = 200;

  private final List<Integer> counted = new ArrayList<>();
  private final Map<String, Tally> tallies = new LinkedHashMap<>();

  /** Reads a line of the version and ids, then lines such as {@code medium 3x3k3 2 1 0 W2}. */
  public static Scores read(String text) {
    return read(Text.split(text, '\n'));
  }

  static Scores read(List<String> lines) {
    Scores scores = new Scores();
    List<String> head = Text.split(lines.get(0), ' ');
    int version = Unreadable.version(head.get(0), 2);
    for (int i = 1; i < head.size(); i++) {
      scores.counted.add(Unreadable.number(head.get(i)));
    }
    for (int i = 1; i < lines.size(); i++) {
      List<String> fields = Text.split(lines.get(i), ' ');
      Unreadable.unless(fields.size() == (version == 1 ? 5 : 6));
      String row = row(OpponentLevel.read(fields.get(0)), GameLink.rules(fields.get(1)));
      Tally tally = Tally.read(fields.subList(2, fields.size()));
      Unreadable.unless(scores.tallies.put(row, tally) == null);
    }
    return scores;
  }

  public String write() {
    StringBuilder text = new StringBuilder("v2");
    for (int id : counted) {
      text.append(' ').append(id);
    }
    tallies.forEach((row, tally) -> text.append("\n" + row + " " + tally.write()));
    return text.toString();
  }

  public Tally of(OpponentLevel level, Rules rules) {
    return of(row(level, rules));
  }

  public boolean hasCounted(Match match) {
    return counted.contains(match.id());
  }

  /** Counts a finished match, unless it was counted before. Returns these scores. */
  public Scores count(Match match) {
    if (!hasCounted(match)) {
      passOver(match);
      OpponentLevel level = match.credited();
      Mark person = level == OpponentLevel.FRIEND ? Mark.X : match.opponent().mark().opponent();
      String row = row(level, match.rules());
      tallies.put(row, of(row).after(match.game().result(), person));
    }
    return this;
  }

  /** Makes sure that a match is not counted from now on. Returns these scores. */
  public Scores passOver(Match match) {
    if (!hasCounted(match)) {
      counted.add(match.id());
    }
    if (counted.size() > IDS_KEPT) {
      counted.remove(0);
    }
    return this;
  }

  /** Replaces one opponent's tally on one board. Returns these scores. */
  public Scores set(OpponentLevel level, Rules rules, Tally tally) {
    if (tally.isEmpty()) {
      tallies.remove(row(level, rules));
    } else {
      tallies.put(row(level, rules), tally);
    }
    return this;
  }

  private Tally of(String row) {
    return tallies.getOrDefault(row, Tally.NONE);
  }

  private static String row(OpponentLevel level, Rules rules) {
    return level.code() + " " + rules;
  }
}
