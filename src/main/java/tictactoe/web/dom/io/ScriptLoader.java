package tictactoe.web.dom.io;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import tictactoe.web.dom.Element;

/**
 * Loads another of our scripts from beside this one, once, when it is first needed. It uses a
 * classic script tag, since nothing else works from {@code file://}.
 */
public final class ScriptLoader {
  private final ScriptFolder folder;
  private final String name;
  private @Nullable Element script;
  private boolean hasRun;

  public ScriptLoader(ScriptFolder folder, String name) {
    this.folder = folder;
    this.name = name;
  }

  /**
   * Gives the script's element once it has run. What ran may be a host's page for "not found", so
   * the caller looks for what it expects. A script that could not be fetched is tried again by the
   * next call.
   */
  public void load(Consumer<Element> whenRun, Runnable whenMissing) {
    Element element = script == null ? start() : script;
    if (element == null) {
      whenMissing.run();
    } else if (hasRun) {
      whenRun.accept(element);
    } else {
      element.on("load", () -> whenRun.accept(element));
      element.on("error", whenMissing);
    }
  }

  private @Nullable Element start() {
    String address = folder.addressInRelease(name);
    Element element = Element.create("script");
    if (address == null || !fetch(element, address, folder.nonce())) {
      return null;
    }
    element.on("load", () -> hasRun = true);
    element.on("error", () -> script = null);
    script = element;
    return element;
  }

  /** False where the page's Trusted Types allow no policy of ours. */
  @JSBody(
      params = {"script", "address", "nonce"},
      script =
          """
          var trusted = address;
          try {
            var rules = {createScriptURL: function () { return address; }};
            trusted = trustedTypes.createPolicy('tic-tac-toe', rules).createScriptURL('');
          } catch (noPolicy) {}
          try { script.src = trusted; } catch (forbidden) { return false; }
          script.nonce = nonce;
          document.head.append(script);
          return true;
          """)
  private static native boolean fetch(Element script, String address, String nonce);
}
