package tictactoe.web.site.friend;

import tictactoe.app.friend.Network;
import tictactoe.app.friend.Table;
import tictactoe.notation.internal.link.Invitation;
import tictactoe.web.dom.RelayLibrary;

/** Nostr relays, by way of {@code nostr-tools}. */
final class NostrNetwork implements Network {
  private final RelayLibrary.Room room;

  NostrNetwork(Table table) {
    Invitation invitation = table.invitation();
    room = RelayLibrary.get().room(invitation.secret(), invitation.host(), table.secretKey());
  }

  @Override
  public Connection connect(String address, Listener listener) {
    return new NostrConnection(room, address, listener);
  }

  private static final class NostrConnection implements Connection {
    private final Listener listener;
    private final RelayLibrary.Socket socket;
    private boolean isClosed;

    NostrConnection(RelayLibrary.Room room, String address, Listener listener) {
      this.listener = listener;
      socket = room.connect(address, this::heard, this::tell);
    }

    private void heard(String sender, String message) {
      if (!isClosed) {
        listener.heard(sender, message);
      }
    }

    private void tell(String news) {
      if (!isClosed) {
        switch (news) {
          case "caught-up" -> listener.caughtUp();
          case "accepted" -> listener.answered(true);
          case "refused" -> listener.answered(false);
          default -> listener.lost();
        }
      }
    }

    @Override
    public void publish(String message) {
      socket.publish(message);
    }

    @Override
    public void close() {
      isClosed = true;
      socket.close();
    }
  }
}
