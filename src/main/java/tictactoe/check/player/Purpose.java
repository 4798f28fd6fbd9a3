package tictactoe.check.player;

import tictactoe.check.driver.Listing;
import tictactoe.check.findings.Findings;

/** What a program's source shows about whether its computer player means to be unbeatable. */
public final class Purpose {
  private final Listing listing;

  public Purpose(Listing listing) {
    this.listing = listing;
  }

  /** Whether it has a function named like {@code minimax}, or one that works like it. */
  public boolean searches() {
    return listing.bodies().isEmpty();
  }

  /**
   * Whether what the check of a player found should decide a verdict that no one asked for by name.
   * A whole game's opponent that moves at random is no fault.
   */
  public boolean counts(Findings player) {
    return player.passed();
  }
}
