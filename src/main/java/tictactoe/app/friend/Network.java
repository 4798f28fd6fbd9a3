package tictactoe.app.friend;

/** The way to relays, for one invitation and one seat. It signs, verifies and encrypts. */
public interface Network {
  /** Opens a connection, and asks for the invitation's messages, past and future. */
  Connection connect(String address, Listener listener);

  /** An open connection to one relay. */
  interface Connection {
    /** Asks the relay to hold a message in place of this seat's last. */
    void publish(String message);

    /** After this the listener hears nothing. */
    void close();
  }

  /** Hears a connection. It is never called before {@link #connect} has returned. */
  interface Listener {
    /** A message, whose signature by the sender's public key is verified. */
    void heard(String sender, String message);

    /** The relay has sent all the messages that it held. */
    void caughtUp();

    /** The relay's answer to {@link Connection#publish}. */
    void answered(boolean accepted);

    /** The connection could not be made, or has ended. */
    void lost();
  }
}
