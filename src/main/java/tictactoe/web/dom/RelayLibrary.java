package tictactoe.web.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** What {@code relay.js} offers. That script must have loaded. */
public abstract class RelayLibrary implements JSObject {
  /** One seat's events for one invitation. */
  public interface Room extends JSObject {
    Socket connect(String address, MessageListener heard, NewsListener tell);
  }

  /** A connection to one relay. */
  public interface Socket extends JSObject {
    void publish(String message);

    void close();
  }

  /** Hears each message that is verified and decrypted. */
  @JSFunctor
  public interface MessageListener extends JSObject {
    void heard(String sender, String message);
  }

  /** Hears {@code caught-up}, {@code accepted}, {@code refused} or {@code lost}. */
  @JSFunctor
  public interface NewsListener extends JSObject {
    void tell(String news);
  }

  @JSBody(script = "return TicTacToeRelay;")
  public static native RelayLibrary get();

  public abstract String newSecretKey();

  public abstract String publicKeyOf(String secretKey);

  public abstract Room room(String secret, String host, String seatKey);

  /** A QR code's rows, with 1 for each dark module. */
  public abstract String[] qrCode(String text);
}
