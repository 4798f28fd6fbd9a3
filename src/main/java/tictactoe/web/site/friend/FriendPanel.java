package tictactoe.web.site.friend;

import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.browser.Location;
import tictactoe.app.friend.FriendSentences;
import tictactoe.app.friend.FriendSession;
import tictactoe.app.friend.Score;
import tictactoe.app.friend.Table;
import tictactoe.core.Mark;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.link.GameLink;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.Platform;
import tictactoe.web.site.FriendChannel;
import tictactoe.web.site.Page;
import tictactoe.web.site.Translator;

/** Shows a session: on the board, in the tab's title, and in {@code _friend.html}. */
final class FriendPanel {
  private final Element section = Page.byId("friend");
  private final Element noRelay = Page.byId("no-relay");
  private final Element anotherGame = Page.byId("another-game");
  private final Element resign = Page.byId("resign");
  private final Element reallyResign = Page.byId("really-resign");
  private final Page page;
  private final InvitationView invitation;
  private String onTheBoard = "";

  /** The last argument runs an action on the session that is open. */
  FriendPanel(Translator translator, Consumer<Consumer<FriendSession>> inSession) {
    page = new Page(translator);
    invitation = new InvitationView(page);
    anotherGame.on("click", () -> inSession.accept(FriendSession::offerAnotherGame));
    resign.on("click", () -> askToResign(reallyResign.isHidden()));
    reallyResign.on("click", () -> inSession.accept(FriendSession::resign));
    Page.byId("play-by-link").on("click", () -> inSession.accept(FriendPanel::playByLink));
  }

  private static void playByLink(FriendSession session) {
    Location.current().setHash(GameLink.share(session.table.game()));
  }

  void show(FriendSession session) {
    Table table = session.table;
    String status = page.translator.say(FriendSentences.status(session));
    showOnTheBoard(table, status);
    showTitle(Sentence.of("friend.title", status, Sentence.of("site.title")));

    boolean hadFocus = section.matches(":focus-within");
    section.setHidden(false);
    showNews(FriendSentences.news(session));
    showWhetherCutOff(session);
    invitation.show(table.isHost() && table.hasFreeSeat() ? table.invitation() : null);
    showScore(table);
    anotherGame.setHidden(!table.isOver() || table.mark() == null);
    anotherGame.setState("aria-disabled", !table.canOffer());
    page.write(anotherGame, Sentence.of("site.playAgain"));
    Page.byId("resigning").setHidden(!table.canResign());
    askToResign(table.canResign() && !reallyResign.isHidden());
    if (hadFocus) {
      takeLostFocus();
    }
  }

  /** Each relay tells of each move, but the board need be drawn only once. */
  private void showOnTheBoard(Table table, String status) {
    String state = GameLink.write(table.game()) + " " + status;
    if (!state.equals(onTheBoard)) {
      onTheBoard = state;
      FriendChannel.show(table.game(), table.isOwnTurn(), table.isOver(), status);
    }
  }

  void hide() {
    boolean hadFocus = section.matches(":focus-within");
    onTheBoard = "";
    section.setHidden(true);
    askToResign(false);
    showTitle(Sentence.of("site.title"));
    if (hadFocus) {
      takeLostFocus();
    }
  }

  /** Gives the board the focus, if the control that had it has gone from view. */
  void takeLostFocus() {
    Element focused = Element.root().findOrNull(":focus");
    if (focused == null || focused.getOffsetWidth() == 0) {
      Element board = (Element) Js.get(Page.byId("game"), "shadowRoot");
      board.find("[part~=cell][tabindex='0']").focusInPlace();
    }
  }

  private void showTitle(Sentence title) {
    page.write(Element.root().find("title"), title);
  }

  private void showNews(List<Sentence> news) {
    StringBuilder text = new StringBuilder();
    for (Sentence sentence : news) {
      text.append(page.translator.say(sentence)).append(' ');
    }
    page.write("friend-news", Sentence.of("text", text.toString().trim()));
  }

  private void showWhetherCutOff(FriendSession session) {
    boolean appears = session.isCutOff() && noRelay.isHidden();
    noRelay.setHidden(!session.isCutOff());
    page.write(noRelay.find("p"), Sentence.of("friend.noRelay"));
    page.write("play-by-link", Sentence.of("friend.playByLink"));
    if (appears) {
      Platform.bringIntoView(noRelay);
    }
  }

  private void showScore(Table table) {
    Mark own = table.mark();
    Mark left = own == null ? Mark.X : own;
    Mark right = left.opponent();
    Score score = table.score();
    Page.byId("pair-score").with("data-person", left.name()).setHidden(table.hasFreeSeat());
    showNumber(
        "pair-wins",
        Sentence.of(own == null ? "site.winsOf" : "friend.you", left),
        score.winsOf(left));
    showNumber("pair-ties", Sentence.of("site.ties"), score.ties());
    showNumber(
        "pair-losses",
        Sentence.of(own == null ? "site.winsOf" : "friend.them", right),
        score.winsOf(right));
  }

  private void showNumber(String id, Sentence label, int number) {
    page.write(id + "-label", label);
    page.write(id, Sentence.of("text", number));
  }

  /** The button that asks becomes the way out, so that a double click resigns nothing. */
  private void askToResign(boolean isAsking) {
    reallyResign.setHidden(!isAsking);
    page.write(reallyResign, Sentence.of("friend.reallyResign"));
    page.write(resign, Sentence.of(isAsking ? "friend.keepPlaying" : "friend.resign"));
  }
}
