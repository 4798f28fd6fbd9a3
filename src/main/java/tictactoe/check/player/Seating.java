package tictactoe.check.player;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.findings.PlayerFindings.Seat;
import tictactoe.core.Mark;

/**
 * The seats in which a player is tried.
 *
 * @param required those in which it must be unbeaten
 * @param extra one more that a player for one mark may also be good for, or null
 */
record Seating(List<Seat> required, @Nullable Seat extra) {
  /** The seats that the options give: by default both marks, in games that X begins. */
  static Seating asGiven(CheckOptions options) {
    Mark first = options.first() == null ? Mark.X : options.first();
    List<Seat> seats = new ArrayList<>();
    for (Mark plays : List.of(first, first.opponent())) {
      if (options.plays() == null || options.plays() == plays) {
        seats.add(new Seat(plays, first));
      }
    }
    return new Seating(seats, null);
  }

  /** The seats that a function was written for, as far as the options leave that open. */
  static Seating fitted(PlayerFit fit, CheckOptions options) {
    Mark plays = options.plays() == null ? onlyMark(fit) : options.plays();
    Mark first = options.first();
    if (plays == null) {
      boolean oBegins = !fit.isAtHomeIn(Mark.X) && fit.isAtHomeIn(Mark.O);
      return asGiven(options.withSeat(null, first == null && oBegins ? Mark.O : first));
    }
    if (first != null) {
      return asGiven(options.withSeat(plays, first));
    }
    Seat xBegins = new Seat(plays, Mark.X);
    Seat oBegins = new Seat(plays, Mark.O);
    boolean playsIfOBegins = fit.playsFor(plays, oBegins);
    if (!fit.playsFor(plays, xBegins) && (playsIfOBegins || refusesSeat(fit, xBegins))) {
      return new Seating(List.of(oBegins), null);
    }
    return new Seating(List.of(xBegins), playsIfOBegins ? oBegins : null);
  }

  /**
   * The one mark that it plays, or null. It must show that it is written for that mark, by playing
   * for it even out of turn or by refusing to move. To play the other mark badly is just a fault.
   */
  private static @Nullable Mark onlyMark(PlayerFit fit) {
    if (fit.isAtHomeIn(Mark.X) || fit.isAtHomeIn(Mark.O)) {
      return null;
    }
    for (Mark mark : List.of(Mark.O, Mark.X)) {
      Seat outOfTurn = new Seat(mark.opponent(), mark);
      boolean playsIt =
          fit.playsFor(mark, new Seat(mark, Mark.X)) || fit.playsFor(mark, new Seat(mark, Mark.O));
      if (playsIt && (fit.playsFor(mark, outOfTurn) || !fit.isLegalIn(outOfTurn))) {
        return mark;
      }
    }
    return null;
  }

  private static boolean refusesSeat(PlayerFit fit, Seat seat) {
    return !fit.isLegalIn(seat) && fit.isLegalIn(new Seat(seat.plays(), seat.first().opponent()));
  }
}
