package tictactoe.check.player;

import java.util.ArrayList;
import java.util.List;
import tictactoe.check.calling.Situation;
import tictactoe.check.convention.Position;
import tictactoe.check.findings.PlayerFindings.Seat;
import tictactoe.core.Mark;

/**
 * Late positions in which each side has one winning cell, and no other move keeps the win. The cell
 * that a player picks shows which side it plays for, and a search from there ends at once.
 */
final class Duels {
  /** The seats: a mark to play, and a mark that begins. */
  static final Seat X_FIRST = new Seat(Mark.X, Mark.X);

  static final Seat O_SECOND = new Seat(Mark.O, Mark.X);
  static final Seat O_FIRST = new Seat(Mark.O, Mark.O);
  static final Seat X_SECOND = new Seat(Mark.X, Mark.O);
  static final List<Seat> SEATS = List.of(X_FIRST, O_SECOND, O_FIRST, X_SECOND);

  static final int FOR_EACH_SEAT = 4;

  private static final String LEVEL = "XOXXOO... X.X.OXO.O XXO...XOO O.O.OXX.X";
  private static final String X_AHEAD = "X.XX..O.O X.O.X.X.O O.OX..X.X .XX.OO..X";
  private static final String O_AHEAD = "O.OO..X.X O.X.O.O.X X.XO..O.O .OO.XX..O";

  /** The duels of each of {@link #SEATS} in turn. */
  static final List<Situation> ALL = all();

  private Duels() {}

  private static List<Situation> all() {
    List<Situation> all = new ArrayList<>();
    for (Seat seat : SEATS) {
      String boards =
          seat.plays() == seat.first() ? LEVEL : seat.first() == Mark.X ? X_AHEAD : O_AHEAD;
      for (Position position : Position.listOf(boards)) {
        all.add(new Situation(position, seat.plays()));
      }
    }
    return List.copyOf(all);
  }

  /** The duels of the two seats in games that this side began. */
  static List<Situation> begunBy(Mark first) {
    List<Situation> duels = new ArrayList<>();
    int start = first == Mark.X ? 0 : 2 * FOR_EACH_SEAT;
    for (int i = start; i < start + 2 * FOR_EACH_SEAT; i++) {
      duels.add(ALL.get(i));
    }
    return duels;
  }

  /** A duel's place in {@link #ALL}. */
  static int index(Seat seat, int duel) {
    return SEATS.indexOf(seat) * FOR_EACH_SEAT + duel;
  }
}
