package tictactoe.app.saved;

import java.util.List;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.notation.internal.link.Unreadable;

/**
 * The score against one opponent on one board. Between friends, wins are X's and losses are O's
 * wins.
 *
 * @param streak how many of the latest games in a row were won, or if negative were lost
 */
public record Tally(int wins, int ties, int losses, int streak) {
  public static final Tally NONE = new Tally(0, 0, 0, 0);

  /** Reads the fields {@code 2 1 5 L3}. Version 1 of the scores has no streak. */
  static Tally read(List<String> fields) {
    return new Tally(
        Unreadable.number(fields.get(0)),
        Unreadable.number(fields.get(1)),
        Unreadable.number(fields.get(2)),
        fields.size() > 3 ? readStreak(fields.get(3)) : 0);
  }

  private static int readStreak(String text) {
    Unreadable.unless(text.startsWith("W") || text.startsWith("L"));
    int games = Unreadable.number(text.substring(1));
    return text.startsWith("W") ? games : -games;
  }

  String write() {
    return wins + " " + ties + " " + losses + (streak < 0 ? " L" : " W") + Math.abs(streak);
  }

  /** This score after one more game, which the person played with this mark. */
  Tally after(Result result, Mark person) {
    if (result == Result.TIE) {
      return new Tally(wins, ties + 1, losses, 0);
    }
    return result == Result.winFor(person)
        ? new Tally(wins + 1, ties, losses, Math.max(streak, 0) + 1)
        : new Tally(wins, ties, losses + 1, Math.min(streak, 0) - 1);
  }

  public Tally plus(Tally earlier) {
    return new Tally(
        wins + earlier.wins,
        ties + earlier.ties,
        losses + earlier.losses,
        isEmpty() ? earlier.streak : streak);
  }

  public boolean isEmpty() {
    return wins == 0 && ties == 0 && losses == 0;
  }
}
