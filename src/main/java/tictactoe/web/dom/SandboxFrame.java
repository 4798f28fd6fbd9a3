package tictactoe.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The page's end of a sandbox: a frame with no origin, and a private channel to its script. */
public final class SandboxFrame {
  /** Hears a message from the sandbox. Null says that it has ended. */
  @JSFunctor
  public interface Receiver extends JSObject {
    void receive(@Nullable JSObject message);
  }

  private SandboxFrame() {}

  /**
   * Loads a document into a frame, and hands it a script to run and the other end of the port that
   * is returned. Under a strict script policy the frame stays silent.
   */
  @JSBody(
      params = {"frame", "html", "source", "inWorker", "receiver"},
      script =
          """
          var channel = new MessageChannel();
          channel.port1.onmessage = function (event) { receiver(event.data); };
          frame.onload = function () {
            frame.onload = null;
            var message = {source: source, inWorker: inWorker};
            frame.contentWindow.postMessage(message, '*', [channel.port2]);
          };
          try { frame.srcdoc = html; } catch (trustedTypes) { channel.port2.postMessage(null); }
          return channel.port1;
          """)
  public static native JSObject connect(
      Element frame, String html, String source, boolean inWorker, Receiver receiver);

  @JSBody(
      params = {"port", "message"},
      script = "port.postMessage(message);")
  public static native void send(JSObject port, JSObject message);

  @JSBody(params = "port", script = "port.onmessage = null; port.close();")
  public static native void close(JSObject port);
}
