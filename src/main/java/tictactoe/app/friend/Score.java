package tictactoe.app.friend;

import tictactoe.core.Mark;
import tictactoe.core.Result;

/** How a pair's games have ended. */
public record Score(int xWins, int ties, int oWins) {
  static final Score NONE = new Score(0, 0, 0);

  public int winsOf(Mark player) {
    return player == Mark.X ? xWins : oWins;
  }

  int games() {
    return xWins + ties + oWins;
  }

  /** X begins the first game, and then the players take turns to. */
  Mark nextOpener() {
    return games() % 2 == 0 ? Mark.X : Mark.O;
  }

  Score after(Result result) {
    return switch (result) {
      case X -> new Score(xWins + 1, ties, oWins);
      case TIE -> new Score(xWins, ties + 1, oWins);
      case O -> new Score(xWins, ties, oWins + 1);
      case OPEN -> this;
    };
  }
}
