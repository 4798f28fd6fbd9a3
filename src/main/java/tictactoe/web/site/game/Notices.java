package tictactoe.web.site.game;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import tictactoe.app.page.GameSession;
import tictactoe.app.saved.Match;
import tictactoe.app.saved.OpponentLevel;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Platform;
import tictactoe.web.site.Page;

/**
 * What the page has to say besides the status. Only the notice about the game that was opened is
 * above the board; those that come and go in play are below it, so the board keeps still.
 */
final class Notices {
  private final Page page;
  private final GameSession session;

  Notices(Page page, GameSession session) {
    this.page = page;
    this.session = session;
  }

  void show(Match match) {
    show("notice", session.notice());
    Page.byId("own-game").setHidden(!session.isShared() && !session.isInvitation());
    // The notice keeps the height of its longest text, for a shared game that ends.
    Page.byId("notice-text")
        .with("data-longest", session.isShared() ? page.translator.say("site.shared") : null);

    show(
        "discarded-game",
        session.discarded().isOffered() ? Sentence.of("site.gameDiscarded") : null);
    Page.byId("discarded-score").setHidden(!session.score.canBringBack(match));
    show("remark", session.score.remark(match));
    show("not-saved", session.saved.isUnsaved() ? Sentence.of("site.notSaved") : null);
    showOffer(session.score.offer(match), session.score.tally(match).streak());
  }

  private void showOffer(@Nullable OpponentLevel level, int streak) {
    if (level == null) {
      show("offer", null);
      return;
    }
    show("offer", Sentence.of(streak > 0 ? "site.winStreak" : "site.lossStreak", Math.abs(streak)));
    page.write("take-offer", Sentence.of("site.tryLevel", level.label()));
  }

  /**
   * Shows the notice with this id, or with null hides it. One that appears is brought into view.
   */
  private void show(String id, @Nullable Sentence words) {
    Element notice = Page.byId(id);
    boolean appears = words != null && notice.isHidden();
    notice.setHidden(words == null);
    page.write(notice.find("p"), words);
    if (appears && Element.root().hasAttribute("data-ready")) {
      // By the next frame the rest of the page is drawn too.
      Window.requestAnimationFrame(time -> Platform.bringIntoView(notice));
    }
  }
}
