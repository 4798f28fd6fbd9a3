package tictactoe.web.site.embed;

import java.util.Map;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import tictactoe.app.embed.Snippet;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Js;

/** What these pages use of their own markup, and of the library's public names. */
final class Dom {
  /** The global {@code TicTacToe}. */
  interface Library extends JSObject {
    String format(String board, String style, JSMapLike<JSString> options);

    WrittenGame parseGame(String text, JSMapLike<JSString> options);
  }

  /** What {@code parseGame} returns. */
  interface WrittenGame extends JSObject {
    @JSProperty
    String getSize();

    @JSProperty("k")
    int getK();

    @JSProperty
    String getFirst();

    @JSProperty
    JSArray<JSNumber> getMoves();
  }

  private Dom() {}

  static Element byId(String id) {
    return Element.root().find("#" + id);
  }

  static Library library() {
    return (Library) Js.get(Window.current(), "TicTacToe");
  }

  /** The game of a replay that shows no error. */
  static WrittenGame game(Snippet replay) {
    return library().parseGame(replay.text(), options(replay.settings()));
  }

  static JSMapLike<JSString> options(Map<String, String> settings) {
    JSMapLike<JSString> options = JSObjects.create();
    settings.forEach((name, value) -> options.set(name, JSString.valueOf(value)));
    return options;
  }

  /** One of an element's documented parts. */
  static Element part(Element element, String name) {
    return ((Element) Js.get(element, "shadowRoot")).find("[part~=" + name + "]");
  }

  static boolean showsError(Element element) {
    return !part(element, "error").hasAttribute("hidden");
  }
}
