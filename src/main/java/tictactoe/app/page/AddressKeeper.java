package tictactoe.app.page;

import org.jspecify.annotations.Nullable;
import tictactoe.app.saved.HistoryEntry;
import tictactoe.app.saved.KeptGames;
import tictactoe.app.saved.Match;
import tictactoe.notation.internal.link.GameLink;

/** Keeps a shared game in the address alone, so that opening a link destroys nothing. */
final class AddressKeeper implements GameKeeper {
  private final Address address;
  private Match match;
  private KeptGames discarded;

  AddressKeeper(Address address, Match match, KeptGames discarded) {
    this.address = address;
    this.match = match;
    this.discarded = discarded;
  }

  @Override
  public void keep(Match changed) {
    match = changed;
    address.replace(GameLink.write(match.game()), new HistoryEntry(match.id(), discarded).write());
  }

  @Override
  public @Nullable Match changedElsewhere() {
    return null;
  }

  @Override
  public KeptGames discarded() {
    return discarded;
  }

  @Override
  public void setDiscarded(KeptGames games) {
    discarded = games;
    keep(match);
  }
}
