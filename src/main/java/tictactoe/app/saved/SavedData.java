package tictactoe.app.saved;

import java.util.List;

/** Everything that the game page keeps in storage. */
public final class SavedData {
  public final SavedValue<Match> game;
  public final SavedValue<Scores> scores;
  public final SavedValue<Preferences> preferences;
  public final SavedValue<Discarded> discarded;
  public final SavedValue<Invitations> invitations;
  private final List<SavedValue<?>> values;

  public SavedData(Store store) {
    game = new SavedValue<>(store, "tic-tac-toe.game", Match.first(), Match::read, Match::write);
    scores =
        new SavedValue<>(store, "tic-tac-toe.scores", new Scores(), Scores::read, Scores::write);
    preferences =
        new SavedValue<>(
            store,
            "tic-tac-toe.preferences",
            Preferences.first(),
            Preferences::read,
            Preferences::write);
    discarded =
        new SavedValue<>(
            store, "tic-tac-toe.discarded", Discarded.nothing(), Discarded::read, Discarded::write);
    invitations = Invitations.in(store);
    values = List.of(game, scores, preferences, discarded, invitations);
  }

  /** Reads everything, and says whether any of it had to be set aside. */
  public boolean foundUnreadable() {
    boolean found = false;
    for (SavedValue<?> saved : values) {
      found |= saved.foundUnreadable();
    }
    return found;
  }

  /** Whether something lives only in memory, because storage is full or blocked. */
  public boolean isUnsaved() {
    for (SavedValue<?> saved : values) {
      if (saved.isUnsaved()) {
        return true;
      }
    }
    return false;
  }
}
