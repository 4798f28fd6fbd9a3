package tictactoe.app.friend;

import java.util.List;
import tictactoe.app.saved.SavedValue;
import tictactoe.app.saved.Store;
import tictactoe.core.Rules;
import tictactoe.internal.Text;
import tictactoe.notation.internal.link.Invitation;
import tictactoe.notation.internal.link.Unreadable;

/**
 * What one browser keeps for one invitation.
 *
 * @param secretKey signs this browser's messages, and so holds its seat
 * @param message the last that it sent or tried to, or empty
 * @param isDelivered whether a relay has taken that message
 */
record Seat(String secretKey, Series series, String message, boolean isDelivered) {
  /** The seat in a store. If there is none yet, it has the given key. */
  static SavedValue<Seat> in(Store store, Invitation invitation, String freshKey) {
    Rules rules = invitation.rules();
    return new SavedValue<>(
        store,
        // A mistyped link must not reach the seat of the true one.
        "tic-tac-toe.seat." + invitation.write(),
        new Seat(freshKey, Series.first(rules), "", true),
        text -> read(text, rules),
        Seat::write);
  }

  /** Reads a line such as {@code v1 KEY true}, a line of the series, and one of the message. */
  private static Seat read(String text, Rules rules) {
    List<String> lines = Text.split(text, '\n');
    List<String> head = Text.split(lines.get(0), ' ');
    Unreadable.unlessVersion1(head.get(0));
    Unreadable.unless(head.size() == 3 && lines.size() == 3);
    Series series = Series.read(lines.get(1), rules);
    return new Seat(
        Invitation.key(head.get(1)), series, lines.get(2), Unreadable.flag(head.get(2)));
  }

  private String write() {
    return "v1 " + secretKey + " " + isDelivered + "\n" + series.write() + "\n" + message;
  }

  /** After something that this browser did, which the other must be told. */
  Seat telling(Series next) {
    return new Seat(secretKey, next, next.write(), false);
  }

  Seat knowing(Series next) {
    return new Seat(secretKey, next, message, isDelivered);
  }

  Seat delivered() {
    return new Seat(secretKey, series, message, true);
  }
}
