package tictactoe.web.site.game;

import java.util.function.Supplier;
import tictactoe.core.Game;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.link.GameLink;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Platform;
import tictactoe.web.site.Page;

/**
 * The Share button. It opens the system's share sheet where there is one. Elsewhere it copies the
 * link, and shows it too, since a browser may refuse to copy.
 */
final class Sharing {
  private final Element answer = Page.byId("share-answer");
  private final Element link = Page.byId("link");
  private final Page page;

  Sharing(Page page, Supplier<Game> game) {
    this.page = page;
    Page.byId("share").on("click", () -> share(addressOf(game.get())));
    link.on("focus", () -> Platform.call(link, "select", link));
  }

  /** Takes away a link that no longer matches the board, unless the visitor is at it. */
  void follow(Game game) {
    if (!answer.isHidden() && !link.getValue().equals(addressOf(game)) && !link.matches(":focus")) {
      answer.setHidden(true);
      page.write("shared", null);
    }
  }

  private static String addressOf(Game game) {
    return Platform.page() + "#" + GameLink.share(game);
  }

  private void share(String address) {
    page.share(address, () -> copy(address));
  }

  private void copy(String address) {
    link.setValue(address);
    answer.setHidden(false);
    Platform.copy(
        address,
        copied -> {
          page.write("shared", Sentence.of(copied ? "site.copied" : "site.copyByHand"));
          Platform.bringIntoView(answer);
        });
  }
}
