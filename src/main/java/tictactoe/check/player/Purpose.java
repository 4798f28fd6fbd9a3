package tictactoe.check.player;

import java.util.Set;
import tictactoe.check.calling.NameHint;
import tictactoe.check.calling.Source;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.Listing.Body;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.NotChecked;
import tictactoe.check.findings.PlayerFindings;
import tictactoe.core.Game;

/**
 * What a program's source shows about whether its computer player means to be unbeatable. One that
 * searches does. A whole game's opponent that moves at random is no fault.
 */
public final class Purpose {
  private final Source source;

  public Purpose(Listing listing) {
    source = new Source(listing.bodies());
  }

  /** Whether it has a function named like {@code minimax}, or one that works like it. */
  public boolean searches() {
    return hasASearch(source);
  }

  /** Whether what the check of a player found should decide a verdict that did not ask for it. */
  public boolean counts(Findings findings) {
    if (!(findings instanceof PlayerFindings player)) {
      return !(findings instanceof NotChecked none && none.foundNoFunction());
    }
    if (player.passed()) {
      return true;
    }
    if (!searches()) {
      return !source.interacts() && !neverMoves(player);
    }
    String function = player.usage().function();
    // A program that gets moves from such a function calls it in some other way.
    boolean isMiscalled =
        neverMoves(player) && !Set.of(function).containsAll(source.usersOf(function));
    return hasASearch(source.within(function)) && !isMiscalled;
  }

  /** By its name, or because it calls itself, has a loop, keeps a score and asks no one. */
  private boolean hasASearch(Source part) {
    for (Body body : part.bodies()) {
      String name = body.name();
      boolean worksLikeOne =
          body.loops()
              && NameHint.SCORE.isInAny(body.mentions())
              && source.helpersOf(name).contains(name)
              && !source.within(name).interacts();
      if (worksLikeOne || NameHint.SEARCH.isIn(name)) {
        return true;
      }
    }
    return false;
  }

  /** Whether even its first move is no legal one. */
  private static boolean neverMoves(PlayerFindings player) {
    Game game = player.game();
    return player.illegalMove() != null && game != null && game.cursor() <= 1;
  }
}
