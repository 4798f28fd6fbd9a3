package tictactoe.app.saved;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.internal.Text;
import tictactoe.notation.internal.link.Unreadable;

/**
 * What the browser's history keeps for a shared game, besides the link in its address.
 *
 * @param id the game's id, so that a reload does not make it another game
 * @param kept the unfinished shared games that this one replaced
 */
public record HistoryEntry(int id, KeptGames kept) {
  /**
   * Reads a line such as {@code v3 4711 true}, and then a line for each {@link Match}. Version 2
   * lacks the flag, and version 1 is the id alone. Gives null for any other text, such as that of a
   * link which is opened for the first time.
   */
  public static @Nullable HistoryEntry read(String text) {
    List<String> lines = Text.split(text, '\n');
    List<String> head = Text.split(lines.get(0), ' ');
    try {
      int version = head.size() == 1 ? 1 : Unreadable.version(head.get(0), 3);
      Unreadable.unless(head.size() == version);
      boolean isOffered = version < 3 || Unreadable.flag(head.get(2));
      return new HistoryEntry(
          Unreadable.number(head.get(version == 1 ? 0 : 1)),
          KeptGames.read(lines.subList(1, lines.size()), isOffered));
    } catch (Unreadable notOurs) {
      return null;
    }
  }

  public String write() {
    return "v3 " + id + " " + kept.write();
  }
}
