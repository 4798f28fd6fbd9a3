package tictactoe.app.friend;

import java.util.ArrayList;
import java.util.List;
import tictactoe.app.Background;
import tictactoe.app.saved.Invitations;
import tictactoe.app.saved.SavedValue;
import tictactoe.app.saved.Store;

/** An open invitation: joins a {@link Table} to several relays, of which any one is enough. */
public final class FriendSession implements Relay.Client {
  /** Most messages are delivered in less, and need not be shown as waiting. */
  private static final int DELIVERY_MS = 400;

  /** After so long with no usable relay, the page says so. */
  private static final int PATIENCE_MS = 3000;

  public final Table table;
  private final SavedValue<Invitations> unfinished;
  private final List<Relay> relays = new ArrayList<>();
  private final Background delivery;
  private final Background patience;
  private final Runnable onChange;
  private boolean isJustSent;
  private boolean wasOnline = true;
  private boolean isCutOff;

  /** The action runs after each change. Nothing is contacted until {@link #reconnect}. */
  public FriendSession(
      Table table,
      Store store,
      List<String> addresses,
      Network network,
      Background.Timer timer,
      Runnable onChange) {
    this.table = table;
    this.onChange = onChange;
    unfinished = Invitations.in(store);
    delivery = new Background(timer);
    patience = new Background(timer);
    for (String address : addresses) {
      relays.add(new Relay(address, network, timer, this));
    }
  }

  /** Connects to every relay afresh: at first, and whenever the connections may have died. */
  public void reconnect() {
    relays.forEach(Relay::connect);
    refresh();
  }

  /** Drops every connection, for a device that knows it has no network. They are tried again. */
  public void loseConnections() {
    relays.forEach(Relay::lost);
  }

  public void close() {
    relays.forEach(Relay::close);
    delivery.cancel();
    patience.cancel();
  }

  public void play(int cell) {
    act(() -> table.play(cell));
  }

  public void resign() {
    act(table::resign);
  }

  public void offerAnotherGame() {
    act(table::offer);
  }

  private void act(Runnable action) {
    action.run();
    isJustSent = true;
    delivery.cancel();
    delivery.after(
        DELIVERY_MS,
        () -> {
          isJustSent = false;
          onChange.run();
        });
    if (!isOnline()) {
      connectThoseThatAreDown();
    }
    refresh();
  }

  /** Cuts short the pauses after failures, since a person is waiting. */
  public void connectThoseThatAreDown() {
    for (Relay relay : relays) {
      if (!relay.isConnected()) {
        relay.connect();
      }
    }
  }

  /** Takes up any change in the seat, such as another tab's move. */
  public void refresh() {
    relays.forEach(Relay::flush);
    relayChanged();
  }

  /** Whether something that the player did has not reached any relay. */
  public boolean isWaiting() {
    boolean hasPlayed = table.mark() != null && (table.game().canUndo() || !table.hasFreeSeat());
    return hasPlayed && !table.seat().get().isDelivered() && (isCutOff || !isJustSent);
  }

  /** Whether no relay has been usable for a few seconds. */
  public boolean isCutOff() {
    return isCutOff;
  }

  boolean isOnline() {
    for (Relay relay : relays) {
      if (relay.isUsable()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String ownKey() {
    return table.ownKey();
  }

  @Override
  public String message() {
    return table.mark() == null ? "" : table.seat().get().message();
  }

  @Override
  public void heard(String sender, String message) {
    table.receive(sender, message);
    relayChanged();
  }

  @Override
  public void relayChanged() {
    noteDelivery();
    noteWhetherOnline();
    listIfUnfinished();
    onChange.run();
  }

  private void noteDelivery() {
    for (Relay relay : relays) {
      Seat seat = table.seat().get();
      if (!seat.isDelivered() && relay.holds(seat.message())) {
        table.seat().update(Seat::delivered);
      }
    }
  }

  private void noteWhetherOnline() {
    if (isOnline()) {
      patience.cancel();
      isCutOff = false;
    } else if (wasOnline) {
      patience.after(
          PATIENCE_MS,
          () -> {
            isCutOff = true;
            onChange.run();
          });
    }
    wasOnline = isOnline();
  }

  /** The game page lists such games, so that one can be found again without its link. */
  private void listIfUnfinished() {
    String link = table.invitation().write();
    boolean isSeated = table.isHost() || (table.mark() != null && !table.hasFreeSeat());
    boolean belongs = isSeated && !table.isOver();
    if (belongs != unfinished.get().links().contains(link)) {
      unfinished.update(old -> belongs ? old.with(link) : old.without(link));
    }
  }
}
