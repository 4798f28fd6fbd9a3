package tictactoe.app.friend;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.app.saved.SavedValue;
import tictactoe.app.saved.Store;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Rules;
import tictactoe.notation.internal.link.Invitation;
import tictactoe.notation.internal.link.Unreadable;

/**
 * One browser's part in a pair's games: who sits where, what it may do, and whose messages it
 * believes. The host is X. The first other browser whose move reaches the host is O.
 *
 * <p>The state is all in the saved seat, which is read before each step, so tabs play as one.
 */
public final class Table {
  /** How many senders' messages are held until the host has said who O is. */
  private static final int STRANGERS_HELD = 20;

  private final Invitation invitation;
  private final SavedValue<Seat> seat;
  private final String ownKey;
  private final Map<String, Series> fromStrangers = new LinkedHashMap<>();
  private boolean hasHeardTheHost;

  private Table(Invitation invitation, SavedValue<Seat> seat, Keys keys) {
    this.invitation = invitation;
    this.seat = seat;
    ownKey = keys.publicKeyOf(seat.get().secretKey());
  }

  /** Makes an invitation, and takes the host's seat. */
  public static Table host(Rules rules, Store store, Keys keys) {
    String key = keys.newSecretKey();
    Invitation invitation = new Invitation(rules, keys.newSecretKey(), keys.publicKeyOf(key));
    Table table = new Table(invitation, Seat.in(store, invitation, key), keys);
    table.tell(table.series());
    return table;
  }

  /** Opens an invitation, in the seat that this browser has if it has one. */
  public static Table open(Invitation invitation, Store store, Keys keys) {
    SavedValue<Seat> seat = Seat.in(store, invitation, keys.newSecretKey());
    seat.update(same -> same); // Other tabs must find the same key.
    return new Table(invitation, seat, keys);
  }

  public Invitation invitation() {
    return invitation;
  }

  public String secretKey() {
    return seat.get().secretKey();
  }

  String ownKey() {
    return ownKey;
  }

  SavedValue<Seat> seat() {
    return seat;
  }

  Series series() {
    return seat.get().series();
  }

  public Game game() {
    return series().game();
  }

  public Score score() {
    return series().score();
  }

  public boolean isOver() {
    return series().isOver();
  }

  public boolean hasFreeSeat() {
    return series().guest() == null;
  }

  public boolean isHost() {
    return ownKey.equals(invitation.host());
  }

  /** The mark that this browser plays, or would if it moved. Null if it only watches. */
  public @Nullable Mark mark() {
    if (isHost()) {
      return Mark.X;
    }
    return hasFreeSeat() || ownKey.equals(series().guest()) ? Mark.O : null;
  }

  /** False while nothing shows that the invitation leads to a game at all. */
  boolean isFound() {
    return isHost() || hasHeardTheHost || !hasFreeSeat() || game().canUndo();
  }

  public boolean isOwnTurn() {
    return !isOver() && game().toMove() == mark();
  }

  public boolean canResign() {
    return mark() != null && !hasFreeSeat() && !isOver();
  }

  public boolean canOffer() {
    Mark mark = mark();
    return mark != null && isOver() && !series().offered().include(mark);
  }

  void play(int cell) {
    if (isOwnTurn() && game().canPlay(cell)) {
      Series next = series().withMove(cell);
      tell(isHost() ? next : next.withGuest(ownKey));
    }
  }

  void resign() {
    Mark mark = mark();
    if (mark != null && canResign()) {
      tell(series().withResignation(mark));
    }
  }

  /** Offers another game, or takes up the other's offer. */
  void offer() {
    Mark mark = mark();
    if (mark != null && canOffer()) {
      tell(series().withOffer(mark));
    }
  }

  private void tell(Series next) {
    seat.update(old -> old.telling(next));
  }

  /** Takes what it may from a message that the sender's key has signed. */
  void receive(String sender, String text) {
    Series heard;
    try {
      heard = Series.read(text, invitation.rules());
    } catch (Unreadable notAMessage) {
      return;
    }
    if (sender.equals(invitation.host())) {
      hasHeardTheHost = true;
      hearTheHost(heard);
      fromStrangers.forEach(this::hearAGuest);
    } else if (sender.equals(heard.guest())) {
      hearAGuest(sender, heard);
      if (!sender.equals(series().guest()) && fromStrangers.size() < STRANGERS_HELD) {
        fromStrangers.put(sender, heard);
      }
    }
  }

  private void hearTheHost(Series heard) {
    Series known = series();
    if (heard.guest() == null || heard.guest().equals(known.guest())) {
      merge(Mark.X, heard);
    } else if (!isHost() && (hasFreeSeat() || known.isOnlyClaimed())) {
      // Two browsers moved at once and the host took the other, or this one has come late.
      seat.update(old -> old.knowing(heard));
    } else if (isHost() && hasFreeSeat()) {
      merge(Mark.X, heard);
    }
  }

  private void hearAGuest(String sender, Series heard) {
    if (sender.equals(series().guest())) {
      merge(Mark.O, heard);
    } else if (hasFreeSeat()) {
      know(Merge.fromOpponent(series(), heard, Mark.O));
    }
  }

  private void merge(Mark sender, Series heard) {
    if (mark() == sender.opponent()) {
      know(Merge.fromOpponent(series(), heard, sender));
      return;
    }
    boolean wasNews = know(Merge.onTrust(series(), heard));
    if (wasNews && mark() == sender) { // The seat was not saved after this browser last moved.
      seat.update(old -> old.telling(old.series()));
    }
  }

  /** Keeps a series, and says whether it is new. */
  private boolean know(Series next) {
    boolean isNew = !next.write().equals(series().write());
    if (isNew) {
      seat.update(old -> old.knowing(next));
    }
    return isNew;
  }
}
