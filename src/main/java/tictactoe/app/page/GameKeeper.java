package tictactoe.app.page;

import org.jspecify.annotations.Nullable;
import tictactoe.app.saved.KeptGames;
import tictactoe.app.saved.Match;

/** Where the game on the board is kept between visits. */
interface GameKeeper {
  void keep(Match match);

  /** The game as another tab has left it since it was last kept or asked for, or null. */
  @Nullable Match changedElsewhere();

  /** The unfinished games that others replaced. */
  KeptGames discarded();

  void setDiscarded(KeptGames games);
}
