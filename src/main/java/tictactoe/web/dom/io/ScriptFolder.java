package tictactoe.web.dom.io;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The folder that this script came from. Make it while the script is first running. */
public final class ScriptFolder {
  private final String script = runningScript();
  private final String nonce = runningNonce();

  /** The address of a file in the folder, or null if the script has none, as when it is inline. */
  public @Nullable String addressOf(String path) {
    return resolve(path, script);
  }

  /** The same with the script's own query, by which a site asks for files of one release. */
  public @Nullable String addressInRelease(String path) {
    int query = script.indexOf('?');
    return addressOf(query < 0 ? path : path + script.substring(query));
  }

  /** What a strict policy asks of each further script, or nothing. */
  String nonce() {
    return nonce;
  }

  @JSBody(script = "return document.currentScript && document.currentScript.nonce || '';")
  private static native String runningNonce();

  /** The build gives the ES module a constant with its address. */
  @JSBody(
      script =
          "return typeof ticTacToeModuleAddress == 'string' ? ticTacToeModuleAddress"
              + " : document.currentScript && document.currentScript.src || '';")
  private static native String runningScript();

  @JSBody(
      params = {"path", "base"},
      script = "try { return new URL(path, base).href; } catch (noBase) { return null; }")
  private static native @Nullable String resolve(String path, String base);
}
