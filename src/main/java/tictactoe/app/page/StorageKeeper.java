package tictactoe.app.page;

import org.jspecify.annotations.Nullable;
import tictactoe.app.saved.KeptGames;
import tictactoe.app.saved.Match;
import tictactoe.app.saved.SavedData;

/** Keeps the visitor's own game in storage, which all their tabs share. */
final class StorageKeeper implements GameKeeper {
  private final SavedData saved;
  private String lastSeen;

  StorageKeeper(SavedData saved) {
    this.saved = saved;
    lastSeen = saved.game.get().write();
  }

  @Override
  public void keep(Match match) {
    saved.game.update(old -> match);
    lastSeen = match.write();
  }

  @Override
  public @Nullable Match changedElsewhere() {
    Match stored = saved.game.get();
    String seenBefore = lastSeen;
    lastSeen = stored.write();
    return lastSeen.equals(seenBefore) ? null : stored;
  }

  @Override
  public KeptGames discarded() {
    return saved.discarded.get().games();
  }

  @Override
  public void setDiscarded(KeptGames games) {
    saved.discarded.update(old -> old.withGames(games));
  }
}
