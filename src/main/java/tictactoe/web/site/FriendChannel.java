package tictactoe.web.site;

import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import tictactoe.app.game.RemoteGame;
import tictactoe.core.Game;
import tictactoe.core.Rules;
import tictactoe.internal.Text;
import tictactoe.notation.internal.link.GameLink;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Js;

/**
 * The DOM events between {@code game.js}, which has the board, and {@code friend.js}, which has the
 * game with a friend on another device. The two scripts share no Java objects.
 */
public final class FriendChannel {
  /** A {@link RemoteGame}, as an event's {@code detail}. */
  private interface Shown extends JSObject {
    @JSProperty
    String getLink();

    @JSProperty
    void setLink(String link);

    @JSProperty
    boolean isPersonsTurn();

    @JSProperty
    void setPersonsTurn(boolean isPersonsTurn);

    @JSProperty
    boolean isOver();

    @JSProperty
    void setOver(boolean isOver);

    @JSProperty
    String getStatus();

    @JSProperty
    void setStatus(String status);
  }

  private static final String INVITE = "tic-tac-toe-invite";
  private static final String OPEN = "tic-tac-toe-open";
  private static final String MOVE = "tic-tac-toe-move";
  private static final String SHOW = "tic-tac-toe-show";

  private FriendChannel() {}

  /** Asks for a new invitation, which then becomes the page's address. */
  public static void invite(Rules rules) {
    send(INVITE, rules.toString());
  }

  public static void onInvite(Consumer<Rules> listener) {
    listen(INVITE, detail -> listener.accept(GameLink.rules(Js.text(detail))));
  }

  /** Tells of the invitation that the page has opened, or with an empty link that there is none. */
  public static void open(String link) {
    send(OPEN, link);
  }

  public static void onOpen(Consumer<String> listener) {
    listen(OPEN, detail -> listener.accept(Js.text(detail)));
  }

  public static void onMove(IntConsumer listener) {
    listen(MOVE, detail -> listener.accept(Text.wholeNumber(Js.text(detail))));
  }

  /** Has the board show a game. */
  public static void show(Game game, boolean isPersonsTurn, boolean isOver, String status) {
    Shown shown = JSObjects.create();
    shown.setLink(GameLink.write(game));
    shown.setPersonsTurn(isPersonsTurn);
    shown.setOver(isOver);
    shown.setStatus(status);
    Element.root().emit(SHOW, shown);
  }

  public static void onShow(Consumer<RemoteGame> listener) {
    listen(SHOW, detail -> listener.accept(read((Shown) detail)));
  }

  private static RemoteGame read(Shown shown) {
    return new RemoteGame(
        GameLink.read(shown.getLink()),
        shown.isPersonsTurn(),
        shown.isOver(),
        shown.getStatus(),
        cell -> send(MOVE, String.valueOf(cell)));
  }

  private static void send(String type, String text) {
    Element.root().emit(type, JSString.valueOf(text));
  }

  private static void listen(String type, Consumer<JSObject> listener) {
    Element.root().addEventListener(type, event -> listener.accept(Js.get(event, "detail")));
  }
}
