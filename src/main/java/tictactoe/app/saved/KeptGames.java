package tictactoe.app.saved;

import java.util.ArrayList;
import java.util.List;

/**
 * The last few unfinished games that others replaced.
 *
 * @param games the latest first
 * @param isOffered whether the latest was replaced so recently that it may have been a slip
 */
public record KeptGames(List<Match> games, boolean isOffered) {
  private static final int LIMIT = 10;

  public static KeptGames none() {
    return new KeptGames(new ArrayList<>(), false);
  }

  /** Reads a {@link Match} from each line. */
  static KeptGames read(List<String> lines, boolean isOffered) {
    List<Match> games = new ArrayList<>();
    for (String line : lines) {
      games.add(Match.read(line));
    }
    return new KeptGames(games, isOffered && !games.isEmpty());
  }

  /** Whether the latest is offered, and then a line for each game. */
  String write() {
    StringBuilder text = new StringBuilder(String.valueOf(isOffered));
    for (Match game : games) {
      text.append('\n').append(game.write());
    }
    return text.toString();
  }

  public KeptGames with(Match latest) {
    List<Match> more = new ArrayList<>(games);
    more.add(0, latest);
    if (more.size() > LIMIT) {
      more.remove(LIMIT);
    }
    return new KeptGames(more, true);
  }

  public KeptGames without(int index) {
    List<Match> fewer = new ArrayList<>(games);
    fewer.remove(index);
    return new KeptGames(fewer, false);
  }

  public KeptGames withoutOffer() {
    return new KeptGames(games, false);
  }
}
