package tictactoe.app.friend;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;

/** A game with a friend on another device, in words. Those who watch hear of X and O. */
public final class FriendSentences {
  private FriendSentences() {}

  /** Whose turn it is, or how the game ended. */
  public static Sentence status(FriendSession session) {
    Table table = session.table;
    Mark own = table.mark();
    Series series = table.series();
    if (series.isOver()) {
      return ending(series, own);
    }
    if (own == null) {
      return BoardSentences.status(series.game());
    }
    if (table.isOwnTurn()) {
      return Sentence.of("site.yourMove");
    }
    if (!table.isFound()) {
      return Sentence.of("friend.looking");
    }
    return Sentence.of(session.isWaiting() ? "friend.waiting" : "friend.theirMove");
  }

  private static Sentence ending(Series series, @Nullable Mark own) {
    if (series.resigned().equals(Players.BOTH)) {
      return Sentence.of("friend.bothResigned");
    }
    if (!series.resigned().equals(Players.NEITHER)) {
      Mark loser = series.resigned().x() ? Mark.X : Mark.O;
      return own == null
          ? Sentence.of("friend.resigned", loser)
          : Sentence.of(loser == own ? "friend.youResigned" : "friend.theyResigned");
    }
    if (own == null || series.result() == Result.TIE) {
      return BoardSentences.status(series.game());
    }
    return Sentence.of(series.result() == Result.winFor(own) ? "site.youWin" : "friend.theyWin");
  }

  /** What else the visitor should know. */
  public static List<Sentence> news(FriendSession session) {
    List<Sentence> news = new ArrayList<>();
    if (session.isWaiting()) {
      news.add(Sentence.of("friend.notSent"));
    }
    String situation = situation(session);
    if (situation != null) {
      news.add(Sentence.of(situation));
    }
    if (session.table.seat().foundUnreadable()) {
      news.add(Sentence.of("site.setAside"));
    }
    if (session.table.mark() != null && session.table.seat().isUnsaved()) {
      news.add(Sentence.of("friend.notSaved"));
    }
    return news;
  }

  private static @Nullable String situation(FriendSession session) {
    Table table = session.table;
    Mark own = table.mark();
    if (own == null) {
      return "friend.watching";
    }
    if (!table.isFound()) {
      return session.isOnline() ? "friend.notFound" : null;
    }
    if (table.hasFreeSeat()) {
      return table.isHost() ? "friend.sendTheLink" : "friend.takeTheSeat";
    }
    Players offered = table.series().offered();
    if (offered.equals(Players.NEITHER)) {
      return null;
    }
    return offered.include(own) ? "friend.youOffered" : "friend.theyOffered";
  }
}
