package tictactoe.app.friend;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.core.Rules;
import tictactoe.internal.Text;
import tictactoe.notation.internal.link.GameLink;
import tictactoe.notation.internal.link.Invitation;
import tictactoe.notation.internal.link.Unreadable;

/**
 * All that there is to know of a pair's games. Each message holds the whole of it, so the latest
 * makes up for any that were lost.
 *
 * @param guest the public key of O, or null while that seat is free
 * @param earlier the score of the games before this one
 * @param offered who wants another game. It begins when both do.
 */
record Series(@Nullable String guest, Score earlier, Game game, Players resigned, Players offered) {
  /** A full 26×26 board needs about 1,500 characters. */
  private static final int MAX_LENGTH = 2000;

  private static final String FREE = "-";

  static Series first(Rules rules) {
    return after(Score.NONE, null, rules);
  }

  /** The start of the game that follows those in a score. */
  static Series after(Score score, @Nullable String guest, Rules rules) {
    Game empty = Game.from(Board.empty(rules), score.nextOpener());
    return new Series(guest, score, empty, Players.NEITHER, Players.NEITHER);
  }

  /**
   * Reads {@code v1 GUEST 2 1 0 v1-3x3k3-O2-bbaa - -}.
   *
   * @throws Unreadable unless play on these rules can lead to it
   */
  static Series read(String text, Rules rules) {
    Unreadable.unless(text.length() <= MAX_LENGTH);
    List<String> fields = Text.split(text, ' ');
    Unreadable.unlessVersion1(fields.get(0));
    Unreadable.unless(fields.size() == 8);
    Series series =
        new Series(
            fields.get(1).equals(FREE) ? null : Invitation.key(fields.get(1)),
            new Score(
                Unreadable.number(fields.get(2)),
                Unreadable.number(fields.get(3)),
                Unreadable.number(fields.get(4))),
            GameLink.read(fields.get(5)),
            Players.read(fields.get(6)),
            Players.read(fields.get(7)));
    Unreadable.unless(series.rules().equals(rules) && series.isPossible());
    return series;
  }

  private boolean isPossible() {
    boolean guestHasMoved = earlier.games() > 0 || game.cursor() >= 2;
    return (guest != null) == guestHasMoved
        && (guestHasMoved || resigned.equals(Players.NEITHER))
        && game.moverAt(0) == earlier.nextOpener()
        && !game.canRedo()
        && (isOver() ? !offered.equals(Players.BOTH) : offered.equals(Players.NEITHER));
  }

  String write() {
    String score = earlier.xWins() + " " + earlier.ties() + " " + earlier.oWins();
    String ending = resigned.write() + " " + offered.write();
    return "v1 "
        + (guest == null ? FREE : guest)
        + " "
        + score
        + " "
        + GameLink.write(game)
        + " "
        + ending;
  }

  Rules rules() {
    return game.board().rules();
  }

  /** A resignation stands even if it crossed the last move. Two that crossed make a tie. */
  Result result() {
    if (resigned.equals(Players.NEITHER)) {
      return game.result();
    }
    return resigned.equals(Players.BOTH) ? Result.TIE : resigned.x() ? Result.O : Result.X;
  }

  boolean isOver() {
    return result() != Result.OPEN;
  }

  /** The score with this game in it, if it is over. */
  Score score() {
    return earlier.after(result());
  }

  /** Whether O has made just one move, which the host may never have taken. */
  boolean isOnlyClaimed() {
    return earlier.games() == 0 && game.cursor() == 2;
  }

  Series withGuest(@Nullable String key) {
    return new Series(key, earlier, game, resigned, offered);
  }

  Series withMove(int cell) {
    return new Series(guest, earlier, game.play(cell), resigned, offered);
  }

  Series withResignation(Mark player) {
    return new Series(guest, earlier, game, resigned.and(player), offered);
  }

  Series withOffer(Mark player) {
    Players now = offered.and(player);
    return now.equals(Players.BOTH)
        ? after(score(), guest, rules())
        : new Series(guest, earlier, game, resigned, now);
  }
}
