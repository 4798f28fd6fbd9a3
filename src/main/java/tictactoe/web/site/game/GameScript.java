package tictactoe.web.site.game;

import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import tictactoe.web.api.LanguageChannel;
import tictactoe.web.element.ConnectedElements;
import tictactoe.web.site.Page;
import tictactoe.web.site.Translator;
import tictactoe.web.site.offline.Offline;

/** The entry point of {@code game.js}, the game page's only script. */
public final class GameScript {
  private GameScript() {}

  /** The script is deferred, so the page is parsed. */
  public static void main(String[] args) {
    Translator translator = new Translator();
    Page page = new Page(translator);
    PageView.tag(view -> new GamePage(page, view).start()).define(new ConnectedElements());
    Offline.start(translator::say);
  }

  @JSExport
  public static void addLanguage(JSObject tag, JSObject messages) {
    LanguageChannel.add(tag, messages);
  }
}
