package tictactoe.app.friend;

import tictactoe.core.Mark;
import tictactoe.notation.internal.link.Unreadable;

/** Which of the two players have done something. */
record Players(boolean x, boolean o) {
  static final Players NEITHER = new Players(false, false);
  static final Players BOTH = new Players(true, true);

  /** Reads {@code -}, {@code X}, {@code O} or {@code XO}. */
  static Players read(String text) {
    Players players = new Players(text.contains("X"), text.contains("O"));
    Unreadable.unless(players.write().equals(text));
    return players;
  }

  String write() {
    return equals(NEITHER) ? "-" : (x ? "X" : "") + (o ? "O" : "");
  }

  boolean include(Mark player) {
    return player == Mark.X ? x : o;
  }

  Players and(Mark player) {
    return and(new Players(player == Mark.X, player == Mark.O));
  }

  Players and(Players others) {
    return new Players(x || others.x, o || others.o);
  }
}
