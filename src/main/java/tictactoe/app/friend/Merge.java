package tictactoe.app.friend;

import org.jspecify.annotations.Nullable;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Result;

/**
 * Adds what a message says to what is known. Messages may be late, doubled, lost or out of order.
 * One that is old or illegal leaves what is known as it was.
 */
final class Merge {
  private Merge() {}

  /** Takes from the opponent only what they may do alone: one move, a resignation and an offer. */
  static Series fromOpponent(Series known, Series heard, Mark sender) {
    Series base = heard.earlier().equals(known.earlier()) ? known : nextGame(known, heard, sender);
    Series merged = base == null ? null : withinAGame(base, heard, sender);
    return merged == null ? known : merged;
  }

  /** The start of the next game, if the sender has taken up an offer and has the score right. */
  private static @Nullable Series nextGame(Series known, Series heard, Mark sender) {
    Mark receiver = sender.opponent();
    // The sender's resignation may have crossed the receiver's, and then been lost.
    boolean mayBeATie = known.resigned().include(receiver);
    boolean isRight =
        heard.earlier().equals(known.score())
            || (mayBeATie && heard.earlier().equals(known.earlier().after(Result.TIE)));
    return known.offered().include(receiver) && isRight
        ? Series.after(heard.earlier(), known.guest(), known.rules())
        : null;
  }

  private static @Nullable Series withinAGame(Series known, Series heard, Mark sender) {
    Mark receiver = sender.opponent();
    boolean speaksForTheReceiver =
        (heard.resigned().include(receiver) && !known.resigned().include(receiver))
            || (heard.offered().include(receiver) && !known.offered().include(receiver));
    if (speaksForTheReceiver || !agree(known.game(), heard.game())) {
      return null;
    }
    Series merged = known;
    boolean hasFinished = known.resigned().include(sender) || known.offered().include(sender);
    int newMoves = heard.game().cursor() - known.game().cursor();
    if (newMoves > 0) {
      if (newMoves > 1 || known.game().toMove() != sender || hasFinished) {
        return null;
      }
      merged = merged.withMove(heard.game().lastMove()).withGuest(heard.guest());
    }
    if (heard.resigned().include(sender) && !hasFinished) {
      merged = merged.withResignation(sender);
    }
    return heard.offered().include(sender) ? merged.withOffer(sender) : merged;
  }

  /** Takes whatever is further on: for someone who watches, or from the receiver's own seat. */
  static Series onTrust(Series known, Series heard) {
    if (heard.earlier().games() > known.earlier().games()) {
      return heard;
    }
    if (!heard.earlier().equals(known.earlier()) || !agree(known.game(), heard.game())) {
      return known;
    }
    Series longer = heard.game().cursor() > known.game().cursor() ? heard : known;
    Series merged =
        new Series(
            longer.guest(),
            known.earlier(),
            longer.game(),
            known.resigned().and(heard.resigned()),
            known.offered());
    Mark offerer = heard.offered().x() ? Mark.X : Mark.O;
    return heard.offered().include(offerer) ? merged.withOffer(offerer) : merged;
  }

  /** Whether one game is the other's beginning. */
  private static boolean agree(Game one, Game other) {
    int[] moves = one.moves();
    int[] otherMoves = other.moves();
    for (int i = 0; i < Math.min(moves.length, otherMoves.length); i++) {
      if (moves[i] != otherMoves[i]) {
        return false;
      }
    }
    return true;
  }
}
