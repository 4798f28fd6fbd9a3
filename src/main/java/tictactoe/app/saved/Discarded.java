package tictactoe.app.saved;

import java.util.List;
import tictactoe.internal.Text;
import tictactoe.notation.internal.link.Unreadable;

/**
 * What the visitor threw away, perhaps by a slip, and can still bring back.
 *
 * @param scores for each opponent and board, the score that was last reset
 */
public record Discarded(KeptGames games, Scores scores) {
  public static Discarded nothing() {
    return new Discarded(KeptGames.none(), new Scores());
  }

  /**
   * Reads a line such as {@code v2 true}, a line for each {@link Match}, an empty line, and then
   * {@link Scores}. Version 1 has a line of {@code v1}, one that is a match or empty, and the
   * scores.
   */
  public static Discarded read(String text) {
    List<String> lines = Text.split(text, '\n');
    List<String> head = Text.split(lines.get(0), ' ');
    boolean isVersion1 = Unreadable.version(head.get(0), 2) == 1;
    Unreadable.unless(head.size() == (isVersion1 ? 1 : 2) && lines.size() >= 3);
    int blank = lines.indexOf("");
    if (isVersion1) {
      return new Discarded(
          KeptGames.read(lines.subList(1, blank == 1 ? 1 : 2), true), scoresFrom(2, lines));
    }
    Unreadable.unless(blank > 0);
    return new Discarded(
        KeptGames.read(lines.subList(1, blank), Unreadable.flag(head.get(1))),
        scoresFrom(blank + 1, lines));
  }

  private static Scores scoresFrom(int firstLine, List<String> lines) {
    Unreadable.unless(firstLine < lines.size());
    return Scores.read(lines.subList(firstLine, lines.size()));
  }

  public String write() {
    return "v2 " + games.write() + "\n\n" + scores.write();
  }

  public Discarded withGames(KeptGames others) {
    return new Discarded(others, scores);
  }

  public Discarded withScores(Scores others) {
    return new Discarded(games, others);
  }
}
