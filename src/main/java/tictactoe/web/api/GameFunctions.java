package tictactoe.web.api;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import tictactoe.app.settings.GameAttributes;
import tictactoe.app.settings.Settings;
import tictactoe.core.Game;
import tictactoe.core.InputException;
import tictactoe.core.Rules;
import tictactoe.internal.ErrorCodes;
import tictactoe.internal.Text;
import tictactoe.notation.internal.game.AnnotatedGame;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.JsArrays;

/** {@code parseGame}. */
public final class GameFunctions {
  /** What {@code parseGame} returns. */
  private interface JsGame extends JSObject {
    @JSProperty
    void setSize(String size);

    @JSProperty("k")
    void setK(int k);

    @JSProperty
    void setFirst(String first);

    @JSProperty
    void setMoves(JSObject moves);

    @JSProperty
    void setComments(JSObject comments);
  }

  private GameFunctions() {}

  public static JSObject parseGame(JSObject text, JSObject options) {
    if (!Js.typeOf(text).equals("string")) {
      throw new InputException(ErrorCodes.BAD_GAME, "moves.notText", Text.excerpt(Js.text(text)));
    }
    Settings settings = Arguments.options(options, "size", "k", "first", "numbers");
    AnnotatedGame annotated = GameAttributes.read(Js.text(text), settings);
    JSArray<JSString> comments = new JSArray<>();
    for (String comment : annotated.comments()) {
      comments.push(comment == null ? null : JSString.valueOf(comment));
    }
    Game game = annotated.game();
    Rules rules = game.board().rules();
    JsGame answer = JSObjects.create();
    answer.setSize(rules.columns() + "x" + rules.rows());
    answer.setK(rules.k());
    answer.setFirst(game.moverAt(0).name());
    answer.setMoves(JsArrays.ofNumbers(game.moves()));
    answer.setComments(comments);
    return answer;
  }
}
