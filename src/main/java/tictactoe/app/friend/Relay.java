package tictactoe.app.friend;

import org.jspecify.annotations.Nullable;
import tictactoe.app.Background;

/**
 * Keeps one relay connected, and holding this seat's latest message. It sends nothing that the
 * relay already holds, and backs off when it fails or refuses.
 */
final class Relay implements Network.Listener {
  /** What a relay needs of the session. */
  interface Client {
    String ownKey();

    /** The message that relays should hold, or empty. */
    String message();

    void heard(String sender, String message);

    /** The relay has become usable or unusable, or has taken a message. */
    void relayChanged();
  }

  /** A connection that has died in silence is found out only by the lack of an answer. */
  private static final int ANSWER_MS = 5000;

  private static final int CONNECT_MS = 15_000;

  /** A connection that lasts so long is no longer one of a run of failures. */
  private static final int STEADY_MS = 30_000;

  private final String address;
  private final Network network;
  private final Client client;
  private final Background deadline;
  private final Background reconnecting;
  private final Background resting;
  private final Backoff afterFailure = new Backoff(1000, 60_000);
  private final Backoff afterRefusal = new Backoff(5000, 600_000);
  private Network.@Nullable Connection connection;
  private boolean isCaughtUp;
  private boolean isResting;
  private boolean refusedLast;
  private String held = "";
  private @Nullable String unanswered;

  Relay(String address, Network network, Background.Timer timer, Client client) {
    this.address = address;
    this.network = network;
    this.client = client;
    deadline = new Background(timer);
    reconnecting = new Background(timer);
    resting = new Background(timer);
  }

  boolean isUsable() {
    return isCaughtUp && !refusedLast;
  }

  boolean isConnected() {
    return connection != null;
  }

  boolean holds(String message) {
    return held.equals(message);
  }

  /** Connects afresh, at once. */
  void connect() {
    close();
    connection = network.connect(address, this);
    deadline.after(CONNECT_MS, this::lost);
  }

  void close() {
    deadline.cancel();
    reconnecting.cancel();
    if (connection != null) {
      connection.close();
    }
    connection = null;
    isCaughtUp = false;
    unanswered = null;
    held = "";
  }

  /** Sends the client's message, if the relay lacks it and may be asked now. */
  void flush() {
    String message = client.message();
    boolean mayAsk = isCaughtUp && unanswered == null && !isResting;
    if (connection != null && mayAsk && !message.isEmpty() && !holds(message)) {
      unanswered = message;
      deadline.after(ANSWER_MS, this::lost);
      connection.publish(message);
    }
  }

  @Override
  public void heard(String sender, String message) {
    if (sender.equals(client.ownKey())) {
      held = message;
    }
    client.heard(sender, message);
  }

  @Override
  public void caughtUp() {
    if (!isCaughtUp) {
      isCaughtUp = true;
      deadline.cancel();
      reconnecting.after(STEADY_MS, afterFailure::reset);
      flush();
      client.relayChanged();
    }
  }

  @Override
  public void answered(boolean accepted) {
    if (unanswered == null) {
      return;
    }
    deadline.cancel();
    refusedLast = !accepted;
    if (accepted) {
      held = unanswered;
      afterRefusal.reset();
    } else {
      isResting = true;
      resting.after(afterRefusal.next(), this::stopResting);
    }
    unanswered = null;
    flush();
    client.relayChanged();
  }

  private void stopResting() {
    isResting = false;
    flush();
  }

  @Override
  public void lost() {
    close();
    reconnecting.after(afterFailure.next(), this::connect);
    client.relayChanged();
  }
}
